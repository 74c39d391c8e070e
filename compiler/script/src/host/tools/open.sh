# Opening files. An sh script calls the functions in this folder itself, and an awk script has
# /bin/sh run them. Each returns 0 or an error number of Linux, and leaves any answer in $reply.
# No name begins with a dash. Every outside command is run by `tool`, which also declares it.

#+ builtins
tool() { LC_ALL=C PATH=/usr/bin:/bin${PATH:+:$PATH} "$@"; }

has() { tool command -v "$1" >/dev/null; }

# Runs a tool, and returns the number of the error that it names.
attempt() {
  { said=$("$@" 2>&1 >&9); } 9>&1 && return
  [ $? != 127 ] || return 38
  for known in '1 not permitted' '2 file or directory' '13 denied' '26 file busy' '17 exists' '18 link' \
    '20 Not a directory' '21 Is a directory' '22 argument' '16 busy' '28 left on device' \
    '30 file system' '36 too long' '39 not empty' '40 links' '6 or address' '122 exceeded'; do
    case $said in *" ${known#* }") return ${known%% *} ;; esac
  done
  return 5
}

# Why a file cannot be read (if) or written (of).
refusal() { # NAME if|of
  attempt tool dd "$2=$1" count=0 conv=notrunc
  case $? in 0 | 38) ;; *) return ;; esac
  [ -e "$1" ] || return 2
  [ -d "$1" ] && return 21 || return 13
}

octal() { reply=$(($1 >> 9 & 7))$(($1 >> 6 & 7))$(($1 >> 3 & 7))$(($1 & 7)); }

read_umask() { reply=1$(umask) reply=$((reply / 100 % 10 * 64 + reply / 10 % 10 * 8 + reply % 10)); }

masked() { read_umask; octal $(($1 & ~reply)); }

# Creates or truncates a file, or tries whether it opens. Answers with the mode that a new file has
# yet to be given, which might forbid opening it. Merely to open a pipe would disturb it.
try_open() { # NAME FLAGS MODE
  reply=
  if [ ! -e "$1" ]; then
    [ $(($2 & 64)) != 0 ] && ([ $(($3 & 36)) = 36 ] || umask 77; [ $(($2 & 128)) = 0 ] || set -C; true >"$1") || return
    [ $(($3 & 4095)) = 438 ] || masked $3
  elif [ -p "$1" ]; then { [ $(($2 & 3)) = 1 ] || [ -r "$1" ]; } && { [ $(($2 & 3)) = 0 ] || [ -w "$1" ]; }
  else { [ $(($2 & 3)) = 1 ] || true <"$1"; } && case $(($2 & 515)) in 0) ;; ?) true >>"$1" ;; *) true >|"$1" ;; esac
  fi
}

# The same with every flag, and with an error number.
check_open() { # NAME FLAGS MODE
  if [ $(($2 & 192)) = 192 ] && { [ -e "$1" ] || [ -h "$1" ]; }; then return 17
  elif [ $(($2 & 131072)) != 0 ] && [ -h "$1" ]; then return 40
  elif [ $(($2 & 65536)) != 0 ] && [ -e "$1" ] && [ ! -d "$1" ]; then return 20
  elif try_open "$@"; then :
  elif [ -p "$1" ]; then return 13
  elif [ -e "$1" ] && [ $(($2 & 515)) != 0 ] || { [ ! -e "$1" ] && [ $(($2 & 64)) != 0 ]; }; then refusal "$1" of
  else refusal "$1" if
  fi
}

# Moves standard input, which has just been opened, to a position.
skip_to() { [ $1 = 0 ] || tool dd bs=1 seek=$1 count=0 conv=notrunc >&0; }

# These list the bytes of standard input, and then -1 if a read failed.
list_bytes() { tool od -An -v -tu1 "$@" || echo -1; }

# od alone would wait for the end of a pipe.
list_piece() { { { tool dd bs=$1 count=1 || echo -1 >&9; } | list_bytes; } 9>&1; }

size_of() {
  reply=$(tool wc -c <"$1") || return 38
  reply=${reply##* }
  [ ${#reply} -le 10 ] && [ $((reply & 2147483647)) = $reply ] || return 75
}

# Adds to the answer what awk needs to know in order to read or write a file.
describe() {
  if [ -f "$1" ]; then reply="$reply regular"; [ -s "$1" ] || reply="$reply empty"
  elif [ -d "$1" ]; then reply="$reply folder"
  elif [ -c "$1" ]; then
    if [ "$1" = /dev/stdin ]; then [ -t 0 ]; else [ -t 0 ] <"$1"; fi && reply="$reply terminal" || reply="$reply device"
  fi
  ! has od || reply="$reply od"
  ! has dd || reply="$reply dd"
}

# Writes into a file, for awk, which can only append.
patch_file() { # NAME ESCAPES POSITION
  [ -e "$1" ] || return 2
  printf "$2" | attempt tool dd "of=$1" bs=1 seek=$3 conv=notrunc
}
