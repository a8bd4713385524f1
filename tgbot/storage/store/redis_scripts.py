"""The Lua that makes each operation of the Redis store one atomic step.

Leases, windows and holds go by the server's clock; due times and expiries by the workers'.
"""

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

local function forget(key)
  for i = 1, 3 do redis.call('ZREM', KEYS[i], key) end
end

-- A hold is the time at which it began, and expires when it ends.
local function held_for(key, now)
  local left = redis.call('PTTL', key)
  if left <= 0 then return 0 end
  if (tonumber(redis.pcall('GET', key)) or 0) <= now then return left / 1000 end
  redis.call('DEL', key)
  return 0
end
"""


# KEYS: the records. It returns the time, and then for each nothing, or its revision, data and expiry.
# A key of another type comes as its dump, which no record reads like, and which can be set aside whole.
READ = """
local found = {redis.call('TIME')}
for i, key in ipairs(KEYS) do
  local kind = redis.call('TYPE', key).ok
  if kind == 'hash' then found[i + 1] = redis.call('HMGET', key, 'revision', 'data', 'expires')
  else found[i + 1] = kind ~= 'none' and {false, redis.call('DUMP', key), false} end
end
return found
"""

# KEYS: the indexes of due times, of when each was set and of expiries; the records that were only read;
# those to write; the notes.
# ARGV: the worker's time; how many were only read, and the revision of each; for each write the revision
# read, the new one ('' deletes), data, due and expires; the note that counts it, or ''; a deadline.
COMMIT = (
    _HELPERS
    + """
if clock() > tonumber(ARGV[#ARGV]) then return redis.error_reply('LATE the commit arrived too late') end

local function revision_of(key)
  local revision = redis.pcall('HGET', key, 'revision')
  if type(revision) == 'string' and #revision < 20 and revision:match('^[1-9]%d*$') then return revision end
  return redis.call('EXISTS', key) == 1 and '-1' or '0'
end

local first_write = ARGV[2] + 4
local function place(i) return i < first_write and i - 1 or first_write - 1 + 5 * (i - first_write) end

for i = 4, #KEYS - 1 do
  if revision_of(KEYS[i]) ~= ARGV[place(i)] then return 0 end
end

local function index(name, key, score)
  if score == '' then redis.call('ZREM', name, key) else redis.call('ZADD', name, score, key) end
end

for i = 1, 3 do expect(KEYS[i], 'zset') end
for i = first_write, #KEYS - 1 do
  local key = KEYS[i]
  local read, revision, data, due, expires = unpack(ARGV, place(i), place(i) + 4)
  if revision == '' or read == '-1' then redis.call('DEL', key) end
  if revision == '' then due, expires = '', ''
  else
    redis.call('HSET', key, 'revision', revision, 'data', data, 'expires', expires)
    -- Redis's own expiry, which the first release used, would delete games when the clock jumps.
    redis.call('PERSIST', key)
  end
  index(KEYS[1], key, due)
  index(KEYS[2], key, due == '' and '' or ARGV[1])
  index(KEYS[3], key, expires)
end
if ARGV[#ARGV - 1] ~= '' then redis.pcall('HINCRBY', KEYS[#KEYS], ARGV[#ARGV - 1], 1) end
return 1
"""
)

# KEYS: the three indexes.
# ARGV: now, limit, and the time after which no wait can have begun.
# Each loop is bounded, so that no heap of records can hold the server up. The second value returned is 1
# if that left waits to be ended.
DUE = (
    _HELPERS
    + """
for i = 1, 3 do expect(KEYS[i], 'zset') end

local unbegun = redis.call('ZRANGEBYSCORE', KEYS[2], ARGV[3], '+inf', 'LIMIT', 0, 5000)
for _, key in ipairs(unbegun) do
  redis.call('ZREM', KEYS[2], key)
  if (tonumber(redis.call('ZSCORE', KEYS[1], key)) or 0) > tonumber(ARGV[1]) then
    redis.call('ZADD', KEYS[1], ARGV[1], key)
  end
end

local due, limit = {}, tonumber(ARGV[2])
for _ = 1, 20 do
  local keys = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', #due, limit - #due)
  local expected = #due + #keys
  for _, key in ipairs(keys) do
    if redis.call('EXISTS', key) == 1 then due[#due + 1] = key else forget(key) end
  end
  if #due == expected then break end
end
return {due, #unbegun == 5000 and 1 or 0}
"""
)

# KEYS: the three indexes. ARGV: the time up to which records expire. It returns 1 if more may be left.
EXPIRE = (
    _HELPERS
    + """
for i = 1, 3 do expect(KEYS[i], 'zset') end
local keys = redis.call('ZRANGEBYSCORE', KEYS[3], '-inf', ARGV[1], 'LIMIT', 0, 5000)
for _, key in ipairs(keys) do
  local expires = tonumber(redis.pcall('HGET', key, 'expires'))
  if expires and expires <= tonumber(ARGV[1]) then
    redis.call('DEL', key)
    forget(key)
  else redis.call('ZREM', KEYS[3], key) end
end
return #keys == 5000 and 1 or 0
"""
)

# KEYS: the indexes of due times and of when each was set, and the record. ARGV: until, the worker's time.
POSTPONE = (
    _HELPERS
    + """
for i = 1, 2 do expect(KEYS[i], 'zset') end
if redis.call('ZSCORE', KEYS[1], KEYS[3]) then
  redis.call('ZADD', KEYS[1], ARGV[1], KEYS[3])
  redis.call('ZADD', KEYS[2], ARGV[2], KEYS[3])
end
"""
)

# KEYS: the lease. ARGV: owner, seconds, seconds to remember it.
LEASE = (
    _HELPERS
    + """
expect(KEYS[1], 'hash')
local now = clock()
local owner, since, ends = unpack(redis.call('HMGET', KEYS[1], 'owner', 'since', 'ends'))
local running = (tonumber(since) or 0) <= now and now < (tonumber(ends) or 0)
if owner and owner ~= ARGV[1] and running then return 'BUSY' end
redis.call('HSET', KEYS[1], 'owner', ARGV[1], 'since', now, 'ends', now + ARGV[2])
redis.call('PEXPIRE', KEYS[1], milliseconds(ARGV[2] + ARGV[3]))
return owner and 'INHERITED' or 'FRESH'
"""
)

# KEYS: the lease. ARGV: owner.
RELEASE = (
    _HELPERS
    + """
if redis.pcall('HGET', KEYS[1], 'owner') == ARGV[1] then redis.call('DEL', KEYS[1]) end
"""
)

# KEYS: for each budget the times of its uses, newest first, and its hold.
# ARGV: JSON, with a list for each budget of its windows' limits and seconds.
SPEND = (
    _HELPERS
    + """
local now, wait, kept = clock(), 0, {}
for i, windows in ipairs(cjson.decode(ARGV[1])) do
  local uses, most, longest = KEYS[2 * i - 1], 0, 0
  expect(uses, 'list')
  while (tonumber(redis.call('LINDEX', uses, 0)) or 0) > now do redis.call('LPOP', uses) end
  wait = math.max(wait, held_for(KEYS[2 * i], now))
  for _, window in ipairs(windows) do
    local limit, seconds = unpack(window)
    wait = math.max(wait, (tonumber(redis.call('LINDEX', uses, limit - 1)) or 0) + seconds - now)
    most, longest = math.max(most, limit), math.max(longest, seconds)
  end
  kept[uses] = {most, longest}
end
if wait == 0 then
  for uses, size in pairs(kept) do
    redis.call('LPUSH', uses, now)
    redis.call('LTRIM', uses, 0, size[1] - 1)
    redis.call('PEXPIRE', uses, milliseconds(size[2]))
  end
end
return tostring(wait)
"""
)

# KEYS: the hold. ARGV: seconds.
HOLD = (
    _HELPERS
    + """
local now = clock()
if tonumber(ARGV[1]) > held_for(KEYS[1], now) then
  redis.call('SET', KEYS[1], now, 'PX', milliseconds(ARGV[1]))
end
"""
)
