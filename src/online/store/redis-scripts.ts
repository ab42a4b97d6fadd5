// Redis runs a script whole, with nothing in between, so a check and its write cannot be parted.
//
//   janken:room:CODE    a hash: version, owner, epoch, settings, snapshot, and perhaps leftAt
//   janken:moves:CODE   the moves since the snapshot, a line each
//   janken:server:ID    a hash: how many writes that server has sent, and when it last ran
//   janken:taken:ID     a list: the rooms that others have just taken from it

import { STORE_VERSION } from './store.ts';

export const SERVER_KEEP_MS = 3_600_000;
/** Only a courtesy: a server that misses the notice learns at its next write. */
const NOTICE_KEEP_MS = 10_000;

/** Each taking raises the room's epoch, which shuts out the server that had it. */
export const TAKE = `
local me, confirmed, code = ARGV[1], tonumber(ARGV[2]), ARGV[3]
if tonumber(redis.call('HGET', 'janken:server:' .. me, 'count') or '0') < confirmed then
  return 'forgot'
end
local key = 'janken:room:' .. code
local version, owner, leftAt = unpack(redis.call('HMGET', key, 'version', 'owner', 'leftAt'))
if not version then return false end
if tonumber(version) > ${STORE_VERSION} then return 'newer' end
leftAt = leftAt or redis.call('HGET', 'janken:server:' .. owner, 'at') or '0'
local epoch = redis.call('HINCRBY', key, 'epoch', 1)
redis.call('HSET', key, 'owner', me, 'leftAt', leftAt)
if owner ~= me then
  redis.call('RPUSH', 'janken:taken:' .. owner, code, epoch)
  redis.call('PEXPIRE', 'janken:taken:' .. owner, ${NOTICE_KEEP_MS})
end
local settings, snapshot = unpack(redis.call('HMGET', key, 'settings', 'snapshot'))
return { epoch, leftAt, settings, snapshot, redis.call('GET', 'janken:moves:' .. code) or '' }
`;

/**
 * After four arguments about the server come six for each room. A room with settings may be new to
 * Redis. The answer has the code and the epoch of each room that is another's, or gone.
 */
export const WRITE = `
local me, count, confirmed, now = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4]
local server, notices = 'janken:server:' .. me, 'janken:taken:' .. me
local known = tonumber(redis.call('HGET', server, 'count') or '0')
if known < confirmed then return 'forgot' end
if known >= count then return 'late' end
redis.call('HSET', server, 'count', count, 'at', now)
redis.call('PEXPIRE', server, ${SERVER_KEEP_MS})
local lost = redis.call('LRANGE', notices, 0, -1)
if #lost > 0 then redis.call('DEL', notices) end
for at = 5, #ARGV, 6 do
  local code, epoch, keepMs, settings, snapshot, moves = unpack(ARGV, at, at + 5)
  local key, movesKey = 'janken:room:' .. code, 'janken:moves:' .. code
  local owner, stored = unpack(redis.call('HMGET', key, 'owner', 'epoch'))
  local isOurs = owner == me and stored == epoch
  if settings ~= '' then isOurs = isOurs or not owner or tonumber(stored) < tonumber(epoch) end
  if not isOurs then
    lost[#lost + 1] = code
    lost[#lost + 1] = epoch
  elseif keepMs == '0' then
    redis.call('DEL', key, movesKey)
  elseif snapshot ~= '' then
    if settings ~= '' then redis.call('HSET', key, 'settings', settings) end
    redis.call('HSET', key, 'version', ${STORE_VERSION}, 'owner', me, 'epoch', epoch, 'snapshot', snapshot)
    redis.call('HDEL', key, 'leftAt')
    redis.call('PEXPIRE', key, keepMs)
    redis.call('SET', movesKey, moves, 'PX', keepMs)
  else
    redis.call('APPEND', movesKey, moves)
    redis.call('PEXPIRE', key, keepMs)
    redis.call('PEXPIRE', movesKey, keepMs)
  end
end
return lost
`;
