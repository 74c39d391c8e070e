-- A little of everything, short enough for awk.
local function counter()
  local count = 0
  return function() count = count + 1; return count end
end
local tick, squares = counter(), {}
for square in coroutine.wrap(function() for n = 1, 3 do coroutine.yield(n * n) end end) do
  squares[tick()] = square
end
print(#squares, table.concat(squares, ","))
print(pcall(error, "caught", 0))
print(1 << 32, 3 / 4, ("a sprout"):match("%a%a+"):upper())
