# Other processes, and what the system says about this one.

function number_from(command,  result) { return (result = ask(command)) ? result : wrap(Reply + 0) }

# srand returns the seed before, which was the time.
function host_time() {
  srand()
  return wrap(srand())
}

function host_pid() { return number_from("reply=$PPID") }

function host_identity(is_group, is_real) {
  return number_from(sprintf("tell_identity %d %d", is_group, is_real))
}

function host_sleep(seconds, fraction) { return ask(sprintf("pause_for %d %d", seconds, fraction)) }

function is_identifier(name) { return name ~ /^[A-Za-z_][A-Za-z0-9_]*$/ }

# What makes awk's environment into C's.
function environment_changes(slot,  at, name, text, kept, changes) {
  for (; at = M[slot / 4]; slot += 4) {
    text = text_at(at)
    for (name = ""; byte(at) && byte(at) != Code["="]; at++)
      name = name (byte(at) < 128 ? Char[byte(at)] : "?")
    kept[name] = 1
    if (is_identifier(name) && !((name in ENVIRON) && text == name "=" ENVIRON[name]))
      changes = changes "export" quoted(text) "; "
  }
  for (name in ENVIRON)
    if (!(name in kept) && is_identifier(name)) changes = changes "unset " name "; "
  return changes
}

function inode_of(fd) { return ask("identify" quoted(Name[fd])) ? "" : Reply }

# A command may change an open file, or take its name. So awk's own streams are opened first.
function before_command(  fd) {
  for (fd in Name) if (Traits[fd] ~ /regular/) {
    if (!may_write(Flags[fd]) && At[fd] >= End[fd]) fill(fd + 0)
    if (IsLast[fd] && may_write(Flags[fd]) && !(fd in Way)) printf "" >> Path[fd]
    Inode[fd] = inode_of(fd)
  }
}

# A file that has lost its name goes on as if it were a pipe.
function after_command(  fd) {
  for (fd in Inode) {
    if ((fd in Name) && inode_of(fd) == Inode[fd]) forget_input(fd + 0)
    else if (fd in Name) Name[fd] = Traits[fd] = ""
    delete Inode[fd]
  }
}

# What gives a command the files that have become standard streams. It shares their positions.
function standard_streams(  fd, setup) {
  if (0 in Name) {
    setup = "exec <" quoted(Name[0]) "; "
    if (Traits[0] ~ /regular/) setup = setup "skip_to " (Place[0] + At[0]) " 2>/dev/null; "
  }
  for (fd = 1; fd < 3; fd++) if (fd in Name) {
    setup = setup "exec " fd ">>" quoted(Name[fd]) "; "
    if (!has_flag(Flags[fd], 1024)) Flags[fd] += 1024 # O_APPEND
  }
  return setup
}

#! sh
#! what the program passes to sh
# Shell text that runs a command in the program's folder and with its environment. The shell would
# report a command that a signal ends.
function command_at(address, environment, redirection,  setup) {
  before_command() #? set_name
  setup = standard_streams() #? set_name
  if (Folder != "") setup = setup "cd" quoted(Folder) " || exit 127; "
  if (environment) setup = setup environment_changes(environment)
  setup = Umask setup "exec /bin/sh -c --" quoted(text_at(address)) " sh " redirection
  return "( { (exec 2>&9 9>&-; " setup "); exit $?; } 9>&2 2>/dev/null)"
}

# gawk --posix gives the whole status of wait.
function host_system(address, environment,  result) {
  if (result = ask(":")) return result
  result = system(Shell command_at(address, environment))
  after_command() #? set_name
  return result > 255 ? int(result / 256) : result
}

# Not every awk's close gives the command's status, so that goes to a file. Reading starts the
# command, and the spaces are enough for mawk not to wait for more.
function host_popen(address, environment, writes,  fd, result, command) {
  if ((fd = find_descriptor()) < 0) return fd
  if (result = need_temp_dir()) return result
  if (result = ask("tool rm -f" quoted(TempDir "/status" fd))) return result
  command = command_at(address, environment, writes ? "<&8 8<&-" : ">&8 8>&-")
  command = Shell "{ " command "; echo $? >" quoted(TempDir "/status" fd) "; }"
  Flags[fd] = writes
  At[fd] = End[fd] = Broken[fd] = 0
  Traits[fd] = ""
  if (writes) printf "" | (Sink[fd] = Path[fd] = command " 8<&0")
  else {
    Way[fd] = Waits[fd] = "listed"
    command = command " 8>&1 | { printf '%999s\\n' '' '' '' '' '' '' '' '' ''; "
    Command[fd] = command "list_bytes; echo end; }"
    Command[fd] | getline result
  }
  return fd
}

# Follows the closing of the descriptor.
function host_wait(fd,  result) {
  if ((getline result < (TempDir "/status" (fd + 0))) <= 0) result = -10 # ECHILD
  close(TempDir "/status" (fd + 0))
  after_command() #? set_name
  return result + 0
}
