"""The Lua that makes each operation of the Redis store one atomic step. Times are the server's own."""

from hashlib import sha1

_HELPERS = """
local function clock()
  local time = redis.call('TIME')
  return time[1] + time[2] / 1e6
end

local function milliseconds(seconds)
  return string.format('%d', math.ceil(seconds * 1000))
end

-- A script that fails half way is not undone, so a key of another type is cleared before it can fail one.
local function expect(key, kind)
  local found = redis.call('TYPE', key).ok
  if found ~= kind and found ~= 'none' then redis.call('DEL', key) end
end
"""


class Script:
    def __init__(self, body: str) -> None:
        self.source = _HELPERS + body
        self.sha = sha1(self.source.encode(), usedforsecurity=False).hexdigest()


# KEYS: the due index, the records that were only read, then those to write.
# ARGV: how many were only read, and the revision of each; for each write the revision read, the new one
# ('' deletes), data, due and expires; then a deadline.
COMMIT = Script("""
if clock() > tonumber(ARGV[#ARGV]) then return redis.error_reply('LATE the commit arrived too late') end

local function revision_of(key)
  local revision = redis.pcall('HGET', key, 'revision')
  if type(revision) == 'string' and #revision < 20 and revision:match('^[1-9]%d*$') then return revision end
  return redis.call('EXISTS', key) == 1 and '-1' or '0'
end

local first_write = ARGV[1] + 2
local function place(i) return i < first_write and i or first_write + 5 * (i - first_write) end

for i = 2, #KEYS do
  if revision_of(KEYS[i]) ~= ARGV[place(i)] then return 0 end
end

expect(KEYS[1], 'zset')
for i = first_write, #KEYS do
  local key = KEYS[i]
  local read, revision, data, due, expires = unpack(ARGV, place(i), place(i) + 4)
  if revision == '' or read == '-1' then redis.call('DEL', key) end
  if revision ~= '' then
    redis.call('HSET', key, 'revision', revision, 'data', data, 'expires', expires)
    if expires == '' then redis.call('PERSIST', key)
    else redis.call('PEXPIREAT', key, milliseconds(expires)) end
  end
  if revision == '' or due == '' then redis.call('ZREM', KEYS[1], key)
  else redis.call('ZADD', KEYS[1], due, key) end
end
return 1
""")

# KEYS: the due index. ARGV: now, limit.
DUE = Script("""
expect(KEYS[1], 'zset')
local due, limit = {}, tonumber(ARGV[2])
-- The passes are counted so that a heap of expired records cannot hold the server up.
for _ = 1, 20 do
  local keys = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', #due, limit - #due)
  local expected = #due + #keys
  for _, key in ipairs(keys) do
    if redis.call('EXISTS', key) == 1 then due[#due + 1] = key else redis.call('ZREM', KEYS[1], key) end
  end
  if #due == expected then break end
end
return due
""")

# KEYS: the lease. ARGV: owner, seconds, seconds to remember it.
LEASE = Script("""
expect(KEYS[1], 'hash')
local now = clock()
local owner, ends = unpack(redis.call('HMGET', KEYS[1], 'owner', 'ends'))
if owner and owner ~= ARGV[1] and (tonumber(ends) or 0) > now then return 'BUSY' end
redis.call('HSET', KEYS[1], 'owner', ARGV[1], 'ends', now + ARGV[2])
redis.call('PEXPIRE', KEYS[1], milliseconds(ARGV[2] + ARGV[3]))
return owner and 'INHERITED' or 'FRESH'
""")

# KEYS: the lease. ARGV: owner.
RELEASE = Script("""
if redis.pcall('HGET', KEYS[1], 'owner') == ARGV[1] then redis.call('DEL', KEYS[1]) end
""")

# KEYS: for each window its budget (the times of its uses, newest first) and that budget's hold.
# ARGV: for each window its limit and seconds.
SPEND = Script("""
local now, wait, budgets = clock(), 0, {}
for i = 1, #KEYS, 2 do
  local limit, seconds = tonumber(ARGV[i]), tonumber(ARGV[i + 1])
  expect(KEYS[i], 'list')
  local oldest = tonumber(redis.call('LINDEX', KEYS[i], limit - 1)) or 0
  wait = math.max(wait, oldest + seconds - now, redis.call('PTTL', KEYS[i + 1]) / 1000)
  local kept = budgets[KEYS[i]] or {limit = 0, seconds = 0}
  budgets[KEYS[i]] = {limit = math.max(kept.limit, limit), seconds = math.max(kept.seconds, seconds)}
end
if wait == 0 then
  for key, kept in pairs(budgets) do
    redis.call('LPUSH', key, now)
    redis.call('LTRIM', key, 0, kept.limit - 1)
    redis.call('PEXPIRE', key, milliseconds(kept.seconds))
  end
end
return tostring(wait)
""")

# KEYS: the hold. ARGV: seconds.
HOLD = Script("""
if ARGV[1] * 1000 > math.max(0, redis.call('PTTL', KEYS[1])) then
  redis.call('SET', KEYS[1], '', 'PX', milliseconds(ARGV[1]))
end
""")

ALL = (COMMIT, DUE, LEASE, RELEASE, SPEND, HOLD)
