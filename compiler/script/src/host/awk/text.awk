# Between awk's strings and C's memory. Only gawk counts characters rather than bytes, in a
# multibyte locale. Its substr, index and length then damage or complain about other bytes.

#= Char Code
# Between bytes and their codes. The upper half is spelled out, as %c may give characters.
BEGIN {
  Upper = Upper " \200 \201 \202 \203 \204 \205 \206 \207 \210 \211 \212 \213 \214 \215 \216 \217"
  Upper = Upper " \220 \221 \222 \223 \224 \225 \226 \227 \230 \231 \232 \233 \234 \235 \236 \237"
  Upper = Upper " \240 \241 \242 \243 \244 \245 \246 \247 \250 \251 \252 \253 \254 \255 \256 \257"
  Upper = Upper " \260 \261 \262 \263 \264 \265 \266 \267 \270 \271 \272 \273 \274 \275 \276 \277"
  Upper = Upper " \300 \301 \302 \303 \304 \305 \306 \307 \310 \311 \312 \313 \314 \315 \316 \317"
  Upper = Upper " \320 \321 \322 \323 \324 \325 \326 \327 \330 \331 \332 \333 \334 \335 \336 \337"
  Upper = Upper " \340 \341 \342 \343 \344 \345 \346 \347 \350 \351 \352 \353 \354 \355 \356 \357"
  Upper = Upper " \360 \361 \362 \363 \364 \365 \366 \367 \370 \371 \372 \373 \374 \375 \376 \377"
  split(Upper, Char, " ")
  for (I = 255; I > 0; I--) Code[Char[I] = I < 128 ? sprintf("%c", I) : Char[I - 127]] = I
  Code[sprintf("%c", 0)] = 0
}

# The codes of the bytes in a multibyte character: a space after each sets them apart.
function codes_of(character,  i, parts, count, spaced) {
  if (character in Codes) return Codes[character]
  if (!AnyUpper) for (i = 128; i < 256; i++) AnyUpper = AnyUpper (i > 128 ? "|" : "") Char[i]
  spaced = character
  while (gsub(AnyUpper, "& ", spaced) && !all_known(spaced, parts)) ;
  count = split(spaced, parts, "")
  for (i = 1; i <= count; i++) if (parts[i] != " ") Codes[character] = Codes[character] " " Code[parts[i]]
  return Codes[character]
}

function all_known(text, parts,  i) {
  for (i = split(text, parts, ""); i > 0; i--) if (!(parts[i] in Code)) return 0
  return 1
}

#= Stride
# The room for each descriptor in In. mawk needs small subscripts, and gawk may take a file at once.
BEGIN { Stride = length("\303\251") == 2 ? 4194304 : 4294967296 }

# Puts a list of byte codes in In, after `at`. Returns the place of the last.
function store_numbers(at, list,  numbers, count, i) {
  count = split(list, numbers, " ")
  for (i = 1; i <= count; i++) In[at + i] = numbers[i] + 0
  return at + count
}

# Appends text to the input of `fd`.
function take_text(fd, text,  characters, count, i, at) {
  count = split(text, characters, "")
  at = fd * Stride + End[fd]
  for (i = 1; i <= count; i++) {
    if (characters[i] in Code) In[++at] = Code[characters[i]]
    else at = store_numbers(at, codes_of(characters[i]))
  }
  End[fd] = at - fd * Stride
}

# Copies `count` bytes of the input of `fd` to memory.
function unpack(fd, address, count,  from, stop) {
  from = fd * Stride + At[fd] + 1
  At[fd] += count
  for (stop = address + count; address < stop && address % 4; address++) store_byte(address, In[from++])
  for (; address + 3 < stop; address += 4) {
    count = In[from + 3]
    M[address / 4] = (((count > 127 ? count - 256 : count) * 256 + In[from + 2]) * 256 + In[from + 1]) * 256 + In[from]
    from += 4
  }
  for (; address < stop; address++) store_byte(address, In[from++])
}

# Writes a C string, and returns the address just past it.
function store_text(address, text) {
  At[-1] = End[-1] = 0
  take_text(-1, text "")
  unpack(-1, address, End[-1])
  store_byte(address += End[-1], 0)
  return address + 1
}

# Reads a C string.
function text_at(address,  text, piece, code) {
  for (text = ""; code = byte(address); address++) {
    piece = piece Char[code]
    if (address % 1024 == 0) { text = text piece; piece = "" }
  }
  return text piece
}

function host_arguments(  slot, at, i) {
  slot = 2013265920 / 4
  at = (slot + ArgumentCount + 1) * 4
  for (i = 0; i < ArgumentCount; i++) at = store_text(M[slot + i] = at, ARGV[i])
  return ArgumentCount
}
#+ ArgumentCount

#= ArgumentCount
# getline must not take the arguments for files.
BEGIN { ArgumentCount = ARGC; ARGC = 1 }

function host_environment(address,  at, name) {
  at = address + 4
  for (name in ENVIRON) at += 4
  for (name in ENVIRON) {
    at = store_text(M[address / 4] = at, name "=" ENVIRON[name])
    address += 4
  }
}
