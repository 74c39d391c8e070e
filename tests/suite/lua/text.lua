-- Patterns, packing, UTF-8, files and dates.
local text = "name=sprout; stages=3; (nested (brackets)) end"
for key, value in text:gmatch("(%w+)=(%w+)") do print(key, value) end
print(text:match("%b()"), text:find("%f[%d]%d+"), text:find("(", 1, true))
print(text:gsub("%a+", function(word) return #word > 4 and word:reverse() or nil end))
print(("a,b,,c"):gsub("([^,]*)", "<%1>"))
print(("%-8s|%8.3s|%q|%c"):format("left", "right", "tab\t\0\n", 65), ("ab"):rep(3, "-"), "a\0b" < "a\0c")
print(string.unpack("<i2 I8 d z f", string.pack("<i2 I8 d z f", -2, 1 << 63, 0.1, "zero", 0.1)))
print(utf8.char(233, 8364, 128512), utf8.len("\u{20ac}uro"), utf8.codepoint("\u{1F600}"))

local file = assert(io.open("lua.txt", "w+"))
file:write("first line\n", 12.5, " ", 1 << 40, "\nrest")
file:seek("set")
print(file:read("l", "n", "n", "L", "a"))
print(file:seek("end"), file:close(), os.remove("lua.txt"))
print(io.open("absent/file"))
print(os.date("!%Y-%m-%d %H:%M:%S %A %j", 1234567890))
