"""`doctor --live` as a host runs it."""

from tests.support.processes import Process


async def test_it_guides_in_the_terminal_and_ends_with_the_report(playground, host, tmp_path):
    settings = {"BOT_TOKEN": playground.token, "BOT_API_URL": playground.url, "TIME_SCALE": 0.01}
    with Process.bot("doctor", "--live", cwd=tmp_path, **settings) as doctor:
        await doctor.says("/check@")
        host.send_command(doctor.output)
        await host.follow()
        assert await doctor.exit_code() == 0
    assert "Step 5 of 5" in doctor.output
    assert "- Is it hidden from the second phone? Yes\n" in doctor.output
    assert playground.token not in doctor.output
