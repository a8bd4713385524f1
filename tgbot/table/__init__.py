"""Table logic: lobby, seats, moves and deadlines.

Each function takes a table, a request and the time, and changes the table or raises `Refused`.
It knows people, seats and cards: no messages, no I/O, no clock and no human language.
"""
