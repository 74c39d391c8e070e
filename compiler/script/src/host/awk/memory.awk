# Memory. M[n] is the signed word at address 4n, and an unset one reads as zero. Memory that
# is only reached a byte at a time is in B instead, by address.

#= Down
# What brings the byte at each offset of a word down to the lowest place.
BEGIN { for (I = 0; I < 4; I++) Down[I] = I ? Down[I - 1] / 256 : 1 }

function byte(address) {
  return int((M[K = int(address / 4)] + 4294967296) * Down[address - K * 4]) % 256
}

function signed_byte(address) {
  return int((M[K = int(address / 4)] + 4294967296) * Down[address - K * 4] + 128) % 256 - 128
}

function half(address) {
  return int((M[K = int(address / 4)] + 4294967296) * Down[address - K * 4]) % 65536
}

function signed_half(address) { return (half(address) + 32768) % 65536 - 32768 }

function store_byte(address, value) {
  address = Down[address - 4 * (K = int(address / 4))]
  if (value < 0 || value > 255) value = (value + 4294967296) % 256
  value = M[K] + (value - int((M[K] + 4294967296) * address) % 256) / address
  M[K] = value > 2147483647 ? value - 4294967296 : value < -2147483648 ? value + 4294967296 : value
}

function store_half(address, value) {
  value = (value + 4294967296) % 65536 - half(address)
  M[K] = wrap(M[K] + value / Down[address - K * 4])
}

# These four take any address, aligned or not.
function half_at(address) { return address % 2 ? byte(address) + byte(address + 1) * 256 : half(address) }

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
  for (i = 0; i < size; i++) M[address / 4 + int(i / 4)] += Code[substr(text, i + 1, 1)] / Down[i % 4]
}

function fill_bytes(address, list,  count, bytes, i) {
  count = split(list, bytes, " ")
  for (i = 0; i < count; i++) B[address + i] = bytes[i + 1] + 0
}

function fill_ascii(address, text,  i) {
  for (i = length(text); i > 0; i--) B[address + i - 1] = Code[substr(text, i, 1)]
}

function host_push(word) {
  if (Top >= 4000000) host_fail("stack overflow")
  Saved[++Top] = word
}

function host_pop() { return Saved[Top--] }
