# ---- system.sh: germ's system calls, written by hand ----
# Outside commands: od (only in yash)
#
# A source is read whole when it is opened. It is kept in numbered pieces, each a list of byte codes
# in decimal, and an empty piece ends it. Its descriptor is the number of its first piece.
# This file uses put, bytes, next_byte, store8 and host_load_char from the rest of the runtime.

FAILURE=-1
OUTPUT_FILE=1 # the descriptor of the one file that is written
ERROR_FILE=2
piece_count=$ERROR_FILE # so that no source gets either descriptor

# Text is cut after this pattern, since a long string is slow to take apart. No piece is longer
# than the chunk that germ asks for.
PIECE_PATTERN='????????????????????????????????????????????????????????????????'
ESCAPES_AT_ONCE=200
NEWLINE='
'

unset TMOUT # or `read` gives up on a slow pipe

# Lists the codes of its input in decimal, 16 to a line, with no addresses.
list_codes() {
  PATH=/usr/bin:/bin:$PATH od -A n -v -t u1
}

# Only yash cannot hold all 255 bytes in a string. Without od it can still read ASCII.
uses_od=false
if [ ${#bytes} -lt 255 ] && list_codes </dev/null >/dev/null 2>&1; then
  uses_od=true
fi

add_piece() { # CODES
  piece_count=$((piece_count + 1))
  eval "piece$piece_count=\$1"
}

# Sets `codes` to those of the bytes in TEXT.
find_codes() { # TEXT
  codes=
  piece="$1<>"
  while [ "$piece" != "<>" ]; do
    next_byte
    codes="$codes $byte"
  done
}

add_text() { # TEXT
  text=$1
  while [ -n "$text" ]; do
    case $text in
      $PIECE_PATTERN*) later_text=${text#$PIECE_PATTERN} ;;
      *) later_text= ;;
    esac
    find_codes "${text%%"$later_text"}"
    add_piece "$codes"
    text=$later_text
  done
}

# Adds the pieces of standard input.
add_input() {
  if $uses_od; then
    listing=$(list_codes) || return
    IFS=$NEWLINE
    for codes in $listing; do
      add_piece "$codes"
    done
    unset IFS
  else
    while IFS='' read -r line; do
      add_text "$line$NEWLINE"
    done
    add_text "$line" # a last line without a newline
  fi
  add_piece ''
}

# Leaves `at` just past the last byte.
store_codes() { # ADDRESS CODES
  at=$1
  for byte in $2; do
    store8 "$at" "$byte"
    at=$((at + 1))
  done
}

# Sets `escapes` to the bytes from START up to END, each as \0 and three octal digits for `put`.
find_escapes() { # START END
  at=$1
  escapes=
  while [ "$at" -lt "$2" ]; do
    host_load_char byte "$at"
    escapes=$escapes\\0$((byte >> 6 & 3))$((byte >> 3 & 7))$((byte & 7))
    at=$((at + 1))
  done
}

# Prints to descriptor 3.
put_memory() { # START END
  at=$1
  while [ "$at" -lt "$2" ]; do
    find_escapes "$at" $((at + ESCAPES_AT_ONCE < $2 ? at + ESCAPES_AT_ONCE : $2))
    put "$escapes" >&3 || return
  done
}

# Sets `file_name` to the C string at ADDRESS.
find_file_name() { # ADDRESS
  end=$1
  while host_load_char byte "$end" && [ "$byte" -ne 0 ]; do
    end=$((end + 1))
  done
  find_escapes "$1" "$end"
  file_name=$(put "$escapes.") # the dot keeps final newlines
  file_name=${file_name%.}
  # Some shells take names such as /dev/tcp/... for something other than a file.
  case $file_name in
    /*) file_name=/.$file_name ;;
    *) file_name=./$file_name ;;
  esac
}

# FLAGS is 0 to read, and otherwise creates or empties the file. A shell cannot set its mode.
system_open() { # PATH FLAGS MODE
  find_file_name "$1"
  R=$FAILURE
  if [ "$2" -eq 0 ]; then
    file=$((piece_count + 1))
    eval "next_piece$file=$file"
    if [ -r "$file_name" ] && [ ! -d "$file_name" ] && add_input <"$file_name"; then
      R=$file
    fi
  elif [ -p "$file_name" ] || { true >|"$file_name"; } 2>/dev/null; then # a pipe is opened once
    output_name=$file_name
    R=$OUTPUT_FILE
  fi
}

# Delivers the next piece.
system_read() { # FILE ADDRESS COUNT
  eval "number=\$next_piece$1"
  eval "codes=\$piece$number"
  if [ -n "$codes" ]; then
    eval "next_piece$1=$((number + 1))"
  fi
  store_codes "$2" "$codes"
  R=$((at - $2))
}

system_write() { # FILE ADDRESS COUNT
  R=$3
  if [ "$1" -eq $ERROR_FILE ]; then
    put_memory "$2" $(($2 + $3)) 3>&2 || R=$FAILURE
  else
    put_memory "$2" $(($2 + $3)) 2>/dev/null 3>>"$output_name" || R=$FAILURE
  fi
}

# Nothing stays open between calls.
system_close() { # FILE
  R=0
}

system_exit() { # STATUS
  exit "$1"
}

argument_count=1
for argument in "$@"; do
  eval "argument$argument_count=\$argument"
  argument_count=$((argument_count + 1))
done

system_argument_count() {
  R=$argument_count
}

system_store_argument() { # INDEX ADDRESS
  eval "argument=\$argument$1"
  if $uses_od; then
    codes=$(printf %s "$argument" | list_codes)
  else
    find_codes "$argument"
  fi
  store_codes "$2" "$codes 0"
  R=$at
}
