# Between awk's strings and C's memory. Only gawk counts characters rather than bytes, in a
# multibyte locale. Its substr, index and length then damage or complain about other bytes.

#= Char Code
# Between bytes and their codes. Those from 128 to 255 are spelled out, as %c may give characters.
BEGIN {
  Upper = Upper " \200 \201 \202 \203 \204 \205 \206 \207 \210 \211 \212 \213 \214 \215 \216 \217"
  Upper = Upper " \220 \221 \222 \223 \224 \225 \226 \227 \230 \231 \232 \233 \234 \235 \236 \237"
  Upper = Upper " \240 \241 \242 \243 \244 \245 \246 \247 \250 \251 \252 \253 \254 \255 \256 \257"
  Upper = Upper " \260 \261 \262 \263 \264 \265 \266 \267 \270 \271 \272 \273 \274 \275 \276 \277"
  Upper = Upper " \300 \301 \302 \303 \304 \305 \306 \307 \310 \311 \312 \313 \314 \315 \316 \317"
  Upper = Upper " \320 \321 \322 \323 \324 \325 \326 \327 \330 \331 \332 \333 \334 \335 \336 \337"
  Upper = Upper " \340 \341 \342 \343 \344 \345 \346 \347 \350 \351 \352 \353 \354 \355 \356 \357"
  Upper = Upper " \360 \361 \362 \363 \364 \365 \366 \367 \370 \371 \372 \373 \374 \375 \376 \377"
  split(Upper, UpperChar, " ")
  for (I = 1; I <= 255; I++) {
    Char[I] = I < 128 ? sprintf("%c", I) : UpperChar[I - 127]
    Code[Char[I]] = I
  }
  Code[sprintf("%c", 0)] = 0
}

# Whether each character of `text` is a single byte.
function is_bytes(text,  characters, i) {
  for (i = split(text, characters, ""); i > 0; i--) {
    if (!(characters[i] in Code)) return 0
  }
  return 1
}

# Lists the codes of the bytes in one of gawk's multibyte characters. A pattern can match its first
# byte alone, and a space after that sets it apart.
function codes_of(character,  i, parts, count, spaced) {
  if (character in Codes) return Codes[character]
  if (AnyUpper == "") {
    for (i = 1; i in UpperChar; i++) AnyUpper = AnyUpper (i > 1 ? "|" : "") UpperChar[i]
  }
  spaced = character
  while (gsub(AnyUpper, "& ", spaced)) {
    if (is_bytes(spaced)) break
  }
  count = split(spaced, parts, "")
  for (i = 1; i <= count; i++) {
    if (parts[i] != " ") Codes[character] = Codes[character] " " Code[parts[i]]
  }
  return Codes[character]
}

# Puts the codes of the bytes of `text` in `codes`, after `last`. Returns the place of the last.
function add_codes(text, codes, last,  characters, count, i, parts, size, j) {
  count = split(text, characters, "")
  for (i = 1; i <= count; i++) {
    if (characters[i] in Code) {
      codes[++last] = Code[characters[i]]
    } else {
      size = split(codes_of(characters[i]), parts, " ")
      for (j = 1; j <= size; j++) codes[++last] = parts[j] + 0
    }
  }
  return last
}

#= Stride
# The room for each descriptor in In: 2^22, as mawk needs small subscripts, or 2^32 where two bytes
# count as one character, as gawk may then take a file at once.
BEGIN { Stride = length("\303\251") == 2 ? 4194304 : 4294967296 }

# Puts a list of byte codes in In, after `at`. Returns the place of the last.
function store_numbers(at, list,  numbers, count, i) {
  count = split(list, numbers, " ")
  for (i = 1; i <= count; i++) In[at + i] = numbers[i] + 0
  return at + count
}

# Appends text to the input of `fd`.
function take_text(fd, text) {
  End[fd] = add_codes(text, In, fd * Stride + End[fd]) - fd * Stride
}

# Copies `count` bytes of the input of `fd` to memory: where it can, 4 at once as digits of base
# 256, of which the highest is signed.
function unpack(fd, address, count,  from, stop) {
  from = fd * Stride + At[fd] + 1
  At[fd] += count
  stop = address + count
  for (; address < stop && address % 4; address++) store_byte(address, In[from++])
  for (; address + 3 < stop; address += 4) {
    count = In[from + 3]
    M[address / 4] = (((count > 127 ? count - 256 : count) * 256 + In[from + 2]) * 256 + \
      In[from + 1]) * 256 + In[from]
    from += 4
  }
  for (; address < stop; address++) store_byte(address, In[from++])
}

# Writes a C string, and returns the address just past it.
function store_text(address, text,  count, i) {
  count = add_codes(text "", TextCodes, 0)
  for (i = 1; i <= count; i++) store_byte(address++, TextCodes[i])
  store_byte(address, 0)
  return address + 1
}

# Reads a C string. Adding to a long string is slow, so it grows by pieces of 1024 bytes.
function text_at(address,  text, piece, code) {
  for (text = ""; code = byte(address); address++) {
    piece = piece Char[code]
    if (address % 1024 == 0) {
      text = text piece
      piece = ""
    }
  }
  return text piece
}

function host_argument_cell() {
  if (HeapStart) return 1 # within the vector #? start_vectors
  return 2013265920 / 4 # above the stack
}

function host_arguments(  slot, at, i) {
  slot = host_argument_cell()
  at = (slot + ArgumentCount + 1) * 4
  for (i = 0; i < ArgumentCount; i++) at = store_text(M[slot + i] = at, ARGV[i + NAMED])
  return ArgumentCount
}
#+ ArgumentCount

#= ArgumentCount
# NAMED is 1 if the script's name comes before its arguments. getline must not take those for files.
BEGIN {
  ArgumentCount = ARGC - NAMED
  ARGC = 1
}

function host_environment(address,  at, name) {
  at = address + 4
  for (name in ENVIRON) at += 4
  for (name in ENVIRON) {
    at = store_text(M[address / 4] = at, name "=" ENVIRON[name])
    address += 4
  }
}
