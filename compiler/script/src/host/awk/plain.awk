# What a plain script calls for bits, static data and recursion.

# Not every awk reads hexadecimal numbers.
function hex(digits,  value, i) {
  for (i = 1; i <= length(digits); i++) {
    value = value * 16 + index("0123456789abcdef", substr(digits, i, 1)) - 1
  }
  return value
}

# The result may still have to be wrapped.
function shift_left(x, count) {
  return x * Power[count]
}

function low_bits(x, count) {
  return (x % Power[count] + Power[count]) % Power[count]
}

function sign_extend(x, count) {
  x = low_bits(x, count)
  return x < Power[count - 1] ? x : x - Power[count]
}

#= NextAddress
BEGIN { NextAddress = 1000 } # null plus a small offset is no object's address

function host_skip(bytes) {
  NextAddress += bytes
}

# Gives an object the next whole words: its size is rounded up to a multiple of 4.
function host_place(size,  address) {
  address = NextAddress
  host_skip(int((size + 3) / 4) * 4)
  return address
}

function host_place_text(text) {
  return host_place(store_text(NextAddress, text) - NextAddress)
}

function host_store_text(address, text) {
  store_text(address, text)
}

function host_descend(cost) {
  DEPTH -= cost
  if (DEPTH < 0) host_fail("recursion too deep: compile with --frames-in-memory")
}

function host_ascend(cost) {
  DEPTH += cost
}
