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

# Makes the vectors reach past the address `end`. One that would be large, and perhaps mostly unused,
# becomes a table for good: B beyond 64 KiB, and M beyond 512 KiB, or 16 MiB if it has grown by steps.
function reserve(end,  old, is_step) {
  old = Reserved
  Reserved = (is_step = end <= 2 * old) ? 4 * old : end - end % 4 + 2048
  end = Reserved < BytesEnd ? Reserved : BytesEnd
  if (end > 65536) BytesEnd = B[0] = 0
  if (old < BytesEnd) make_vector(B, old, end + 8)
  if (Reserved <= (is_step ? 16777216 : 524288)) return make_vector(M, old / 4, Reserved / 4 + 2)
  M[0] = 0
  Reserved = 2147483647
}

# B holds no byte from `bytes_end` on. The arguments must fit below the static data, at 1000.
function start_vectors(heap_start, bytes_end,  size, i) {
  if (RSTART != "" || !index("a", "")) return # not mawk
  for (i = 0; i < ArgumentCount; i++) size += length(ARGV[i]) + 5 #? host_arguments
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
