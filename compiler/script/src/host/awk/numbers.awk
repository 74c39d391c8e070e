# Arithmetic on 32-bit words, which are held as signed numbers.

function wrap(x) {
  x %= 4294967296 # 2^32; a word is at least -2^31 and below 2^31
  return x > 2147483647 ? x - 4294967296 : x < -2147483648 ? x + 4294967296 : x
}

function unsigned(x) {
  return x < 0 ? x + 4294967296 : x # 2^32
}

# Beyond 2^31 the whole product could lose its low bits, so b is split at 2^16.
function multiply(a, b) {
  if ((Product = a * b) < 2147483648 && Product > -2147483648) return Product
  HighB = int(b / 65536)
  return wrap(a * HighB % 65536 * 65536 + a * (b - HighB * 65536))
}

function divisor(x) {
  return x ? x : host_fail("division by zero")
}

#= Power
# Powers of two, for counts below 64, which are taken modulo 32. An unset variable is "" as a
# subscript, and zero may have a sign.
BEGIN {
  Power[0] = Power[""] = Power["-0"] = 1
  for (I = 1; I < 64; I++) Power[I] = I == 32 ? 1 : Power[I - 1] * 2
}

#= Inverse
# Their inverses.
BEGIN {
  for (I in Power) Inverse[I] = 1 / Power[I]
}

# Rounds down, where int() alone would round towards zero.
function shift_right(x, count) {
  return x < 0 ? -1 - int((-1 - x) * Inverse[count]) : int(x * Inverse[count])
}

# Enters two bytes, each below 256, in the table And. It holds each result plus one.
function and_entry(a, b,  result, bit) {
  result = 1
  for (bit = 1; bit < 256; bit *= 2) {
    if (int(a / bit) % 2 && int(b / bit) % 2) result += bit
  }
  return And[a * 256 + b] = result
}

# Makes both unsigned by adding 2^32, combines them as digits of base 256, and restores the sign
# from 2^31 on.
function bit_and(a, b) {
  if (a < 0) a += 4294967296
  if (b < 0) b += 4294967296
  Bits = 0
  for (Scale = 1; a && b; Scale *= 256) {
    LowA = a - 256 * (HighA = int(a / 256))
    LowB = b - 256 * (HighB = int(b / 256))
    if (!(Entry = And[LowA * 256 + LowB])) Entry = and_entry(LowA, LowB)
    Bits += (Entry - 1) * Scale
    a = HighA
    b = HighB
  }
  return Bits > 2147483647 ? Bits - 4294967296 : Bits
}

function bit_or(a, b) {
  return a + b - bit_and(a, b)
}

function bit_xor(a, b) {
  return a + b - 2 * bit_and(a, b)
}
