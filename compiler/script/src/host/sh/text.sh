# Between the shell's strings and C's memory.

#+ LC_ALL
# The bytes from 1 to 255, in order. yash keeps only the ASCII ones.
bytes='' byte=0
while [ $((byte += 1)) -lt 256 ]; do bytes=$bytes\\0$((byte / 64))$((byte / 8 % 8))$((byte % 8)); done
bytes=$(put "$bytes")

# Moves the first character of $piece to $byte, as a code. A piece ends in an extra "<>", without
# which ksh93 finds no suffix in a run of equal characters.
next_byte() {
  rest=${piece#?}
  byte=${bytes%%"${piece%%"$rest"}"*}
  piece=$rest byte=$((${#byte} + 1))
}

host_store_cell() { m=$(($B$1 = $2)); }

host_store_text() { # ADDRESS TEXT [STORE]
  at=$1 piece="$2<>"
  while [ "$piece" != "<>" ]; do
    next_byte
    case $byte$piece in
      92n*) byte=10 piece=${piece#?} ;;
      92t*) byte=9 piece=${piece#?} ;;
      92\\*) piece=${piece#?} ;;
      920*) byte=$((1${piece%%"${piece#????}"} - 10000)) piece=${piece#????} byte=$((byte - byte / 10 * 2 - byte / 100 * 16)) ;;
    esac
    ${3:-store8} $at $byte
    at=$((at + 1))
  done
}

IN=in

# Runs od, and appends the bytes that it lists to the input of $fd.
take_od() {
  unset IFS
  for byte in $("$@" 2>/dev/null); do count=$((count + 1)) m=$(($IN${fd}_$count = byte)); done
  IFS=
}

od_piece() { printf %s "$piece" | tool od -An -v -tu1; }

# Moves the start of $text to the input of $fd. A long string is slow to take apart.
take_text() {
  piece=
  [ ${#text} -le 256 ] || piece=$(PATH=/dev/null printf %.256s "$text" 2>/dev/null)
  piece=${piece:-$text} text=${text#"${piece:-$text}"}
  [ ${#bytes} = 255 ] || take_od od_piece
  [ $count = 0 ] || return
  piece="$piece<>"
  while [ "$piece" != "<>" ]; do
    next_byte
    count=$((count + 1)) m=$(($IN${fd}_$count = byte))
  done
}

# Copies $2 bytes of the input of $fd, after the first $1, to memory at $at.
unpack() {
  from=$1
  while :; do
    case $((at % 4 == 0 && $1 + $2 - from > 3 ? 4 : from < $1 + $2)) in
      4) m=$(($M$at = ($IN${fd}_$((from + 1)) | $IN${fd}_$((from + 2)) << 8 | $IN${fd}_$((from + 3)) << 16 | $IN${fd}_$((from + 4)) << 24) << 32 >> 32)) at=$((at + 4)) from=$((from + 4)) ;;
      1) store8 $at $(($IN${fd}_$((from += 1)))); at=$((at + 1)) ;;
      0) return ;;
    esac
  done
}

# Writes a C string, and leaves $at just past it.
store_text() { # ADDRESS STRING
  at=$1 text=$2 fd=10
  while count=0; [ "$text" ]; do take_text; unpack 0 $count; done
  store8 $at 0
  at=$((at + 1))
}

# Reads a C string into $text. yash cuts it at a byte that is not valid in its locale; then this fails.
text_at() { # ADDRESS
  at=$1 piece=
  while escape $((at + 200)) 0; [ "$text" ]; do piece=$piece$text; done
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
store_strings 2013265920 "$0" "$@"

host_environment() { eval "store_strings $1 $environment_list"; }
