-- Closures, coroutines, errors and the collector, which lean on setjmp, varargs and unions.
local adders = {}
for n = 1, 3 do adders[n] = function(step) n = n + step; return n end end
print(adders[1](10), adders[1](10), adders[3](1))

local function walk(depth, path)
  if depth == 0 then return coroutine.yield(path) end
  walk(depth - 1, path .. "L")
  walk(depth - 1, path .. "R")
end
for path in coroutine.wrap(function() walk(3, "") end) do io.write(path, " ") end
print()

local worker = coroutine.create(function(...)
  print("started", select("#", ...), ...)
  print(pcall(function() error({ code = coroutine.yield("inside pcall") }) end) == false)
  error("ends badly", 0)
end)
print(coroutine.resume(worker, 1, nil, 3))
print(coroutine.resume(worker, 7))
print(coroutine.status(worker), coroutine.resume(worker))

print(xpcall(function() return nil + 1 end, function(message) return message:match("attempt.*") end))
print(select(2, load("return +")))
local function forever() return 1 + forever() end
print(select(2, pcall(forever)):match("stack overflow"))
print(select(2, load("return " .. ("("):rep(300) .. "1" .. (")"):rep(300))):match("overflow"))

do
  local guard <close> = setmetatable({}, { __close = function() print("closed") end })
  setmetatable({}, { __gc = function() print("collected") end })
  collectgarbage()
end

local numbers = {}
for n = 1, 2000 do numbers[n] = n * 7919 % 2003 end
table.sort(numbers, function(a, b) return a > b end)
print(numbers[1], numbers[1000], #numbers, table.unpack(numbers, 1998))
print(load(string.dump(function(a) return a * 2.5, 1 << 62 end), "dumped", "b")(3))
