# Opening files. An sh script calls the functions in this folder itself, and an
# awk script has /bin/sh run them. Each returns 0 or an error number of Linux,
# and leaves any answer in $reply. No name begins with a dash. Every outside
# command is run by `tool`, which also declares it.

#+ builtins
tool() { LC_ALL=C PATH=/usr/bin:/bin${PATH:+:$PATH} "$@"; }

has() { tool command -v "$1" >/dev/null; }

# Runs a tool, and returns the number of the error that ends its message.
attempt() {
  { said=$("$@" 2>&1 >&9); } 9>&1 && return
  [ $? != 127 ] || return 38 # not found: ENOSYS
  for known in '1 not permitted' '2 file or directory' '6 or address' \
    '13 denied' '26 file busy' '16 busy' '17 exists' '18 link' \
    '20 Not a directory' '21 Is a directory' '22 argument' \
    '28 left on device' '30 file system' '36 too long' '39 not empty' \
    '40 links' '122 exceeded'; do
    case $said in *" ${known#* }") return ${known%% *} ;; esac
  done
  return 5 # EIO
}

# Why a file cannot be read (if) or written (of).
refusal() { # NAME if|of
  attempt tool dd "$2=$1" count=0 conv=notrunc
  case $? in 0 | 38) ;; *) return ;; esac # 38: there is no dd
  [ -e "$1" ] || return 2 # ENOENT
  [ ! -d "$1" ] || return 21 # EISDIR
  return 13 # EACCES
}

octal() {
  reply=$(($1 >> 9 & 7))$(($1 >> 6 & 7))$(($1 >> 3 & 7))$(($1 & 7))
}

# Not every shell reads a leading 0 as octal.
read_umask() {
  reply=1$(umask)
  reply=$((reply / 100 % 10 * 64 + reply / 10 % 10 * 8 + reply % 10))
}

masked() {
  read_umask
  octal $(($1 & ~reply))
}

# Answers with the mode that the file has yet to be given, which might forbid
# opening it.
create_file() { # NAME FLAGS MODE
  (
    [ $(($3 & 36)) = 36 ] || umask 77 # private, unless the mode has 044
    [ $(($2 & 128)) = 0 ] || set -C # O_EXCL
    true >"$1"
  ) || refusal "$1" of || return
  [ $(($3 & 4095)) = 438 ] || masked $3 # it has 0666 already
}

# Does all that `open` does but keep a descriptor. Answers as create_file does.
check_open() { # NAME FLAGS MODE
  reply=
  if [ $(($2 & 192)) = 192 ]; then # O_CREAT and O_EXCL
    [ ! -e "$1" ] && [ ! -h "$1" ] || return 17 # EEXIST
  fi
  [ $(($2 & 131072)) = 0 ] || [ ! -h "$1" ] || return 40 # O_NOFOLLOW: ELOOP
  if [ ! -e "$1" ]; then
    [ $(($2 & 64)) != 0 ] || refusal "$1" if || return # O_CREAT
    create_file "$@"
    return
  fi
  [ $(($2 & 65536)) = 0 ] || [ -d "$1" ] || return 20 # O_DIRECTORY: ENOTDIR
  set -- "$1" $(($2 & 3)) $(($2 & 512)) # O_ACCMODE, O_TRUNC
  if [ -p "$1" ]; then # merely to open a pipe would disturb it
    [ $2 = 1 ] || [ -r "$1" ] || return 13 # O_WRONLY; EACCES
    [ $2 = 0 ] || [ -w "$1" ] || return 13 # O_RDONLY
    return 0
  fi
  [ $2 = 1 ] || true <"$1" || refusal "$1" if || return
  [ $2 = 0 ] || true >>"$1" || refusal "$1" of || return
  [ $3 = 0 ] || true >|"$1" || refusal "$1" of
}

# Moves standard input, which has just been opened, to a position.
skip_to() { [ $1 = 0 ] || tool dd bs=1 seek=$1 count=0 conv=notrunc >&0; }

# Lists the bytes of standard input, and then -1 if a read failed.
list_bytes() { tool od -An -v -tu1 "$@" || echo -1; }

# The same for one read: od alone would wait for the end of a pipe.
list_piece() { # SIZE
  { { tool dd bs=$1 count=1 || echo -1 >&9; } | list_bytes; } 9>&1
}

size_of() {
  reply=$(tool wc -c <"$1") || return 38 # ENOSYS
  reply=${reply##* }
  [ ${#reply} -le 10 ] || return 75 # EOVERFLOW, as for all from 2^31
  [ $((reply & 2147483647)) = $reply ] || return 75
}

is_terminal() {
  if [ "$1" = /dev/stdin ]; then [ -t 0 ]; else [ -t 0 ] <"$1"; fi
}

# Adds to the answer what awk needs to know in order to read or write a file.
describe() {
  if [ -f "$1" ]; then
    reply="$reply regular"
    [ -s "$1" ] || reply="$reply empty"
  elif [ -d "$1" ]; then reply="$reply folder"
  elif [ ! -c "$1" ]; then :
  elif is_terminal "$1"; then reply="$reply terminal"
  else reply="$reply device"
  fi
  ! has od || reply="$reply od"
  ! has dd || reply="$reply dd"
}

# Writes into a file, for awk, which can only append.
patch_file() { # NAME ESCAPES POSITION
  [ -e "$1" ] || return 2 # ENOENT
  printf "$2" | attempt tool dd "of=$1" bs=1 seek=$3 conv=notrunc
}
