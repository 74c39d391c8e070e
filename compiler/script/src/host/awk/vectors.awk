# M and B as vectors, which only mawk has. It keeps an array that split has filled as one, until a
# subscript outside it turns it into a hash table.

# Makes `array` a vector of `size` cells, of which the first `kept` keep their values.
function make_vector(array, kept, size,  commas, copy, i) {
  for (commas = ","; length(commas) < size; ) commas = commas commas
  split(substr(commas, 1, kept), copy, ",")
  for (i = 0; ++i <= kept; ) copy[i] = array[i]
  split(substr(commas, 2, size - 1), array, ",")
  for (i = 0; ++i <= kept; ) array[i] = copy[i]
  while (i <= size) array[i++] = 0
}

# Makes the vectors reach past the address `end`. Each cell costs time whether it is used or not, so
# B becomes a table for good beyond 64 KiB, and M beyond 512 KiB.
function reserve(end,  old) {
  old = Reserved
  Reserved = end > 2 * old ? end - end % 4 + 2048 : 4 * old
  end = Reserved < BytesEnd ? Reserved : BytesEnd
  if (end > 65536) BytesEnd = B[0] = 0
  if (old < BytesEnd) make_vector(B, old, end + 8)
  if (Reserved <= 524288) return make_vector(M, old / 4, Reserved / 4 + 2)
  M[0] = 0
  Reserved = 2147483647
}

# B holds no byte from `bytes_end` on. The arguments must fit below the static data, at 1000.
function start_vectors(heap_start, bytes_end,  size, i) {
  if (RSTART != "" || !index("a", "")) return # not mawk
  for (i = 0; i < ArgumentCount; i++) size += length(ARGV[i + NAMED]) + 5 #? host_arguments
  if (size > 990) return #? host_arguments
  HeapStart = heap_start
  BytesEnd = bytes_end
  Reserved = 0
  reserve(heap_start)
}

function host_reserve(used) {
  if (HeapStart + used > Reserved && HeapStart) reserve(HeapStart + used) #? start_vectors
  if (HeapStart) return Reserved - HeapStart #? start_vectors
  return 2147483647
}
