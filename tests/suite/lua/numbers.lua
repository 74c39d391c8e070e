-- 64-bit integers and floats, and their conversions to and from text.
print(math.maxinteger, math.mininteger, math.maxinteger + 1 == math.mininteger)
for _, a in ipairs { 7, -7, 1 << 40, math.mininteger, 0x123456789abcdef } do
  for _, b in ipairs { 3, -1, -1000000007, 1 << 33 } do
    print(a // b, a % b, a * b, a / b, a & b, a ~ b, a >> 5, a << 35, math.ult(a, b))
  end
end
print(0.1 + 0.2, 1e308 * 10, -1 / 0, 5e-324, 2 ^ 53, 2 ^ 63 == math.mininteger, 2 ^ 53 + 1 < (1 << 53) + 1)
print(7.5 // 2, -7.5 % 2, math.fmod(-7.5, 2), math.floor(-0.5), math.ceil(1e15 + 0.5), math.modf(-3.25))
print(math.sqrt(2), math.sin(1), math.cos(10), math.tan(0.5), math.exp(1), math.log(10), math.log(8, 2))
print(math.asin(0.5), math.acos(0.5), math.atan(1, -2), 10 ^ 0.5, math.log(1000, 10))
print(tonumber("0x1.8p3"), tonumber("1e-7"), tonumber("zz", 36), tonumber("9223372036854775808"), tonumber("1e"))
print(math.tointeger(2 ^ 40), math.tointeger(0.5), pcall(function() return 2 ^ 63 | 0 end) == false)
print(("%.17g %10.3f %e %a %x %+d %q"):format(0.1, math.pi, 12345.678, 0.3, -1, 1 << 50, 1 / 3))
math.randomseed(42)
print(math.random(1 << 60), math.random(), math.random(10))
local sum = 0
for x = 1, 2, 0.001 do sum = sum + 1 / x end
print(("%.17g"):format(sum))
