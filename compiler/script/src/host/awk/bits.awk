# Bit operations for code that can run many times. They return what bit_and and its like do.

# Fills in Ands[a * 256 + b + 1] for all bytes, from the entries without the top bit.
function make_ands(  bit, a, b, at, value) {
  make_vector(Ands, 0, 65536)
  for (bit = 1; bit < 256; bit *= 2) {
    for (a = 0; a < bit; a++) {
      for (b = 0; b < bit; b++) {
        value = Ands[at = a * 256 + b + 1]
        Ands[at + bit] = Ands[at + bit * 256] = value
        Ands[at + bit * 257] = value + bit
      }
    }
  }
  HasAnds = 1
}

# The table takes as long to make as some thousands of calls of bit_and. Adding 2^32 makes a word
# unsigned, and the top byte of the result gets its sign back.
function quick_and(a, b) {
  if (!HasAnds) {
    if (++AndCalls < 5000) return bit_and(a, b)
    make_ands()
  }
  if (a < 0) a += 4294967296
  if (b < 0) b += 4294967296
  else if (b < 256) return Ands[a % 256 * 256 + b + 1]
  Bits = Ands[(a - 256 * (HighA = int(a / 256))) * 256 + b - 256 * (HighB = int(b / 256)) + 1]
  a = int(a / 65536)
  b = int(b / 65536)
  Bits += 256 * Ands[(HighA - 256 * a) * 256 + HighB - 256 * b + 1]
  if (!a || !b) return Bits
  Bits += 65536 * Ands[a % 256 * 256 + b % 256 + 1]
  Bits += 16777216 * Ands[int(a / 256) * 256 + int(b / 256) + 1]
  return Bits > 2147483647 ? Bits - 4294967296 : Bits
}

function quick_or(a, b) {
  return a + b - quick_and(a, b)
}

function quick_xor(a, b) {
  return a + b - 2 * quick_and(a, b)
}

# `high` is a multiple of `unit`, which is a power of two.
function join_bits(high, low, unit) {
  return low < unit && low >= 0 ? high + low : high + low - quick_and(high, low)
}
