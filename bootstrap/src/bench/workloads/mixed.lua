-- Calls, tables, strings and sorting, in about equal parts.
local function collatz(n, steps)
  if n == 1 then return steps end
  return collatz(n % 2 == 0 and n // 2 or 3 * n + 1, steps + 1)
end

local longest = 0
for n = 1, 10000 do longest = math.max(longest, collatz(n, 0)) end

local words, counts = {}, {}
for n = 1, 30000 do words[n] = string.format("w%x", n * 7919 % 10007) end
for word in table.concat(words, " "):gmatch("%w+") do counts[word] = (counts[word] or 0) + 1 end
table.sort(words)

local function tree(depth) return depth == 0 and {} or { tree(depth - 1), tree(depth - 1) } end
local function size(node) return node[1] and 1 + size(node[1]) + size(node[2]) or 1 end

print(longest, counts.w1, words[12345], size(tree(16)))
