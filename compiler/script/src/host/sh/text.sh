# Between the shell's strings and C's memory.

# Flips the bits in which the byte differs from VALUE. It lies in the word at ADDRESS & -4, above
# ADDRESS % 4 other bytes of 8 bits. Shifting by 32 more, and back, keeps that word signed.
store8() { # ADDRESS VALUE
  m=$(($M$(($1 & -4)) ^= (($M$(($1 & -4)) >> $1 % 4 * 8 ^ $2) & 255) << $1 % 4 * 8 + 32 >> 32))
}

#+ LC_ALL
# The bytes from 1 to 255, in order, from their three octal digits. yash keeps only the ASCII ones.
bytes='' byte=0
while [ $((byte += 1)) -le 255 ]; do
  bytes=$bytes\\0$((byte / 64))$((byte / 8 % 8))$((byte % 8))
done
bytes=$(put "$bytes")

# Moves the first character of $piece to $byte, as a code. A piece ends in an extra "<>", without
# which ksh93 finds no suffix in a run of equal characters.
next_byte() {
  rest=${piece#?}
  byte=${bytes%%"${piece%%"$rest"}"*}
  piece=$rest byte=$((${#byte} + 1))
}

host_store_cell() { m=$(($B$1 = $2)); }

# The same for an escape.
next_escape() {
  case $piece in
    '\t'*) byte=9 piece=${piece#??} ;;
    '\n'*) byte=10 piece=${piece#??} ;;
    '\\'*) byte=92 piece=${piece#??} ;;
    *) # \0 and three octal digits, which are read as decimal after a 1
      piece=${piece#??}
      byte=1${piece%%"${piece#???}"}
      byte=$((byte / 100 % 10 * 64 + byte / 10 % 10 * 8 + byte % 10)) piece=${piece#???}
      ;;
  esac
}

# Stores text that has escapes, and leaves $at just past it.
host_store_text() { # ADDRESS TEXT [STORE]
  at=$1 piece="$2<>"
  while :; do
    case $piece in
      '<>') return ;;
      \\*) next_escape ;;
      *) next_byte ;;
    esac
    ${3:-store8} $at $byte
    at=$((at + 1))
  done
}

IN=in

# Runs od, and appends the bytes that it lists to the input of $fd.
take_od() {
  unset IFS
  for byte in $("$@" 2>/dev/null); do
    count=$((count + 1)) m=$(($IN${fd}_$count = byte))
  done
  IFS=
}

od_piece() { printf %s "$piece" | tool od -An -v -tu1; }

# Moves up to 256 characters of $text to the input of $fd. A long string is slow to take apart.
take_text() {
  piece=
  [ ${#text} -le 256 ] || piece=$(PATH=/dev/null printf %.256s "$text" 2>/dev/null)
  piece=${piece:-$text} text=${text#"${piece:-$text}"}
  [ ${#bytes} = 255 ] || take_od od_piece # yash lacks some of the 255
  [ $count = 0 ] || return
  piece="$piece<>"
  while [ "$piece" != "<>" ]; do
    next_byte
    count=$((count + 1)) m=$(($IN${fd}_$count = byte))
  done
}

# Copies $2 bytes of the input of $fd, after the first $1, to memory at $at: 4 at once, or else 1.
unpack() {
  from=$1
  while :; do
    case $((at % 4 == 0 && $1 + $2 - from > 3 ? 4 : from < $1 + $2)) in
      4)
        m=$(($M$at = ($IN${fd}_$((from + 1)) | $IN${fd}_$((from + 2)) << 8 | \
          $IN${fd}_$((from + 3)) << 16 | $IN${fd}_$((from + 4)) << 24) << 32 >> 32)) \
          at=$((at + 4)) from=$((from + 4))
        ;;
      1)
        store8 $at $(($IN${fd}_$((from += 1))))
        at=$((at + 1))
        ;;
      0) return ;;
    esac
  done
}

# Writes a C string, and leaves $at just past it.
store_text() { # ADDRESS STRING
  at=$1 text=$2 fd=10 # no real descriptor is above 9
  while [ "$text" ]; do
    count=0
    take_text
    unpack 0 $count
  done
  store8 $at 0
  at=$((at + 1))
}

# Reads a C string into $text, 200 bytes at a time. Fails if yash cuts it at a byte that is not
# valid in its locale.
text_at() { # ADDRESS
  at=$1 piece=
  while escape $((at + 200)) 0; [ "$text" ]; do
    piece=$piece$text
  done
  piece=$(put "$piece<>") text=${piece%'<>'}
  [ "$text" != "$piece" ]
}

# Writes an array of pointers, a null pointer and the strings.
store_strings() { # ADDRESS STRING...
  slot=$1 at=$(($1 + 4 * $#))
  shift
  for text; do
    m=$(($M$slot = at)) slot=$((slot + 4))
    store_text $at "$text"
  done
}

argument_count=$(($# + 1))
host_arguments() { R=$argument_count; }
store_strings $((0x78000000)) "$0" "$@" # at HOST_ARGUMENTS of host.h

host_environment() { eval "store_strings $1 $environment_list"; }
