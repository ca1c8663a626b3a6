-- Builds all that a rule file may use of Lua itself. Whatever could run for long is written here
-- and not in C, so that its instructions are counted.
local contents, rank, math, string, table = ...
local error, getmetatable, ipairs, next, tostring, type = error, getmetatable, ipairs, next, tostring, type

local function expect_table(list, name)
  if type(list) ~= "table" then error(name .. " needs a table, but found " .. type(list), 0) end
end

-- A stable merge sort. Lua's own picks its pivots by the clock.
local function sort(list, before)
  expect_table(list, "table.sort")
  before = before or function(a, b) return a < b end
  local count, spare, width = #list, {}, 1
  while width < count do
    for low = 1, count - width, 2 * width do
      local right, high = low + width, math.min(low + 2 * width - 1, count)
      for i = 1, width do spare[i] = list[low + i - 1] end
      local left = 1
      for to = low, high do
        if left > width then break end
        if right <= high and before(list[right], spare[left]) then
          list[to], right = list[right], right + 1
        else
          list[to], left = spare[left], left + 1
        end
      end
    end
    width = 2 * width
  end
end

local function key_before(a, b)
  local kind = type(a)
  if kind ~= type(b) then return kind < type(b) end
  if kind == "number" or kind == "string" then return a < b end
  return rank(a) < rank(b)
end

-- In the order of the keys. Lua's own order changes from run to run.
local function pairs(whole)
  local keys, i = {}, 0
  for key in next, contents(whole) do keys[#keys + 1] = key end
  sort(keys, key_before)
  return function()
    repeat i = i + 1 until keys[i] == nil or whole[keys[i]] ~= nil
    if keys[i] ~= nil then return keys[i], whole[keys[i]] end
  end
end

-- An address would differ from run to run.
local function spell(value)
  local kind = type(value)
  return (kind == "table" or kind == "function") and kind or tostring(value)
end

local function format(pattern, ...)
  if string.find(string.gsub(pattern, "%%%%", ""), "%%[-%d]*p") then error("%p is not allowed", 0) end
  local values = table.pack(...)
  for i = 1, values.n do
    if type(values[i]) ~= "number" then values[i] = spell(values[i]) end
  end
  return string.format(pattern, table.unpack(values, 1, values.n))
end

local lists = { sort = sort }

function lists.insert(list, ...)
  expect_table(list, "table.insert")
  local place, value = ...
  if select("#", ...) == 1 then place, value = #list + 1, place end
  for i = #list, place, -1 do list[i + 1] = list[i] end
  list[place] = value
end

function lists.remove(list, place)
  expect_table(list, "table.remove")
  local count = #list
  local value = list[place or count]
  for i = place or count, count do list[i] = list[i + 1] end
  return value
end

function lists.concat(list, between)
  local text = ""
  for i = 1, #list do text = text .. (i > 1 and between or "") .. spell(list[i]) end
  return text
end

function lists.unpack(list)
  if #list > 200 then error("table.unpack takes at most 200 items", 0) end
  return table.unpack(list, 1, #list)
end

local strings = { format = format, len = string.len, lower = string.lower, sub = string.sub, upper = string.upper }
getmetatable("").__index = strings

local globals = {
  assert = assert, error = error, ipairs = ipairs, pairs = pairs, select = select,
  tonumber = tonumber, tostring = spell, type = type,
  math = { abs = math.abs, ceil = math.ceil, floor = math.floor, huge = math.huge, max = math.max, min = math.min, sqrt = math.sqrt },
  string = strings,
  table = lists,
  inches = function(length) return format('%s"', length) end,
}

-- The kinds of terrain that every rule file has, unless it says otherwise.
local terrain = {
  area = { height = '0"' },
  building = { form = "building", look = "house", cover_rank = 2 },
  crops = { look = "crops", height = '0.5"', cover_rank = 1 },
  ditch = { look = "hollow", height = '0"', cover_rank = 2 },
  door = { form = "door", look = "opening" },
  hedge = { form = "wall", look = "fence", height = '0.5"', cover_rank = 1, solid = false, toll = '1"' },
  high_wall = { form = "wall", look = "wall", height = '1.5"', cover_rank = 2, impassable = true },
  hill = { form = "hill", look = "rise" },
  marsh = { look = "marsh", height = '0"', going = 200 },
  orchard = { look = "trees", cover_rank = 1, see_through = '12"' },
  road = { look = "road", height = '0"' },
  rocks = { look = "rocks", height = '0.5"', cover_rank = 2, going = 150 },
  wall = { form = "wall", look = "wall", height = '0.5"', cover_rank = 2, toll = '1"' },
  water = { look = "water", height = '0"', impassable = true },
  window = { form = "window", look = "opening" },
  wood = { look = "trees", cover_rank = 1, see_through = '6"', going = 150 },
}

return globals, terrain
