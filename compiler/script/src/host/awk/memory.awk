# Memory. M[n] is the signed word at address 4n, and an unset one reads as zero. Memory that
# is only reached a byte at a time is in B instead, by address.

#= Down
# What brings each of a word's 4 bytes down to the lowest place. A byte has 256 values.
BEGIN {
  for (I = 0; I < 4; I++) Down[I] = I ? Down[I - 1] / 256 : 1
}

# Adding 2^32 makes a word positive, and changes none of its bytes.
function byte(address) {
  return int((M[K = int(address / 4)] + 4294967296) * Down[address - K * 4]) % 256
}

# Adding 2^32 makes a word positive. A byte of 128 or more is negative.
function signed_byte(address) {
  return int((M[K = int(address / 4)] + 4294967296) * Down[address - K * 4] + 128) % 256 - 128
}

# Adding 2^32 makes a word positive. Half of it has 2^16 values.
function half(address) {
  return int((M[K = int(address / 4)] + 4294967296) * Down[address - K * 4]) % 65536
}

function signed_half(address) {
  return (half(address) + 32768) % 65536 - 32768 # 2^15 or more is negative
}

# Adds the difference between the new byte and the old, then wraps the word: 4294967296 is 2^32, and
# 2147483648 is 2^31. For speed, `address` is reused for the byte's entry in Down.
function store_byte(address, value) {
  address = Down[address - 4 * (K = int(address / 4))]
  if (value < 0 || value > 255) value = (value + 4294967296) % 256
  value = M[K] + (value - int((M[K] + 4294967296) * address) % 256) / address
  M[K] = value > 2147483647 ? value - 4294967296 : value < -2147483648 ? value + 4294967296 : value
}

# Adds the difference between the new half and the old, both taken modulo 2^16.
function store_half(address, value) {
  value = (value + 4294967296) % 65536 - half(address)
  M[K] = wrap(M[K] + value / Down[address - K * 4])
}

# Functions that end in _at take any address, aligned or not. 256 is 2^8, 65536 is 2^16, and adding
# 2^32 makes a value positive.
function half_at(address) {
  return address % 2 ? byte(address) + byte(address + 1) * 256 : half(address)
}

function word_at(address) {
  return address % 4 ? wrap(half_at(address) + half_at(address + 2) * 65536) : +M[address / 4]
}

function store_half_at(address, value) {
  if (address % 2 == 0) return store_half(address, value)
  store_byte(address, value)
  store_byte(address + 1, int((value + 4294967296) / 256))
}

function store_word_at(address, value) {
  if (address % 4 == 0) return M[address / 4] = value
  store_half_at(address, value)
  store_half_at(address + 2, int((value + 4294967296) / 65536))
}

# Initialises data from a list of words.
function store_words(address, list,  count, words, i) {
  count = split(list, words, " ")
  for (i = 1; i <= count; i++) M[address / 4 + i - 1] = words[i] + 0
}

# Initialises data from ASCII text.
function store_ascii(address, text,  i, size) {
  size = length(text)
  for (i = 0; i < size; i++) {
    M[address / 4 + int(i / 4)] += Code[substr(text, i + 1, 1)] / Down[i % 4]
  }
}

function fill_bytes(address, list,  count, bytes, i) {
  count = split(list, bytes, " ")
  for (i = 0; i < count; i++) B[address + i] = bytes[i + 1] + 0
}

function fill_ascii(address, text,  i) {
  for (i = length(text); i > 0; i--) B[address + i - 1] = Code[substr(text, i, 1)]
}

function host_push(word) {
  if (Top >= 4000000) host_fail("stack overflow") # before memory runs out
  Saved[++Top] = word
}

function host_pop() {
  return Saved[Top--]
}
