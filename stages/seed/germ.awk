#!/bin/sh
"exec" "awk" "-f" "$0" "--" "$@"
# Translated from C by sprout. Outside commands that it may run: sh (only in busybox awk).
# Sources: start.c system.awk
# Options: --plain -fno-wrapv -nostdlib
#
# How to read it beside the C. The functions come in the order of the source, then the tables of
# constants, globals and static data, then the runtime, which does input and output.
#   _name           The C function, constant or variable `name`; for an array or a struct, its
#                   address. A number at the end tells things of one name apart.
#   _Type__member   The offset of a member, in bytes.
#   _SIZEOF_Type    The size of a type. An int, a long and a pointer each take a word of 4 bytes.
#   _CHAR_x         A character constant.
#   _TEXT_words     The address of a string literal.
#   t1, t2          Temporaries.
# Every value is a signed 32-bit number, and memory starts as zeros. A `for` is a `while` with its
# step at the end. host_descend and host_ascend count the cost of recursive calls, to stop before
# the host's stack is full. GOTO, LEAVE and UNWIND, where they occur, say which label, loop or
# setjmp a jump is on its way to. Under -fno-wrapv, signed sums and products are not wrapped.
# The second line lets a shell start this script; awk never tries it as a pattern.
#   f(a,   b)       The parameters after the gap are locals.
#   M[a / 4]        The word at the address a. A plus before it makes an unset one 0.
#   byte(a)         The unsigned byte at the address a; likewise signed_byte and store_byte.
#   R               A call's result, on its way past host_ascend.
#   wrap(x)         x, wrapped to 32 bits. unsigned(x) reads a word as unsigned.
#   hex(digits)     A hexadecimal number. divisor(x) is x, but stops the script if that is 0.
#   int(a / b)      C's division. bit_and, shift_left and their like are its bit operators.
#   MORE            Goes on with a chain of `else if` that is too long for some awks.

#| ---- system.c ----
function _same_text(_left, _right) {
  while (signed_byte(_left) == signed_byte(_right)) {
    if (!signed_byte(_left)) return 1
    ++_left
    ++_right
  }
  return 0
}

function _print(_text) {
  while (signed_byte(_text)) {
    system_write(_STANDARD_ERROR, _text, 1)
    ++_text
  }
}

function _print_number(_value,   _digits) {
  _digits = _TEXT_0123456789
  if (_value >= _DECIMAL) {
    host_descend(3)
    _print_number(int(_value / _DECIMAL))
    host_ascend(3)
  }
  system_write(_STANDARD_ERROR, _digits + _value % _DECIMAL, 1)
}

function _fail_about(_message, _subject) {
  _print(_source_path)
  if (_line) {
    _print(_TEXT_colon)
    _print_number(_line)
  }
  _print(_TEXT_error)
  _print(_message)
  _print(_subject)
  _print(_TEXT_newline)
  system_exit(_WRONG_INPUT)
}

function _fail(_message) {
  _fail_about(_message, _TEXT_empty)
}

function _file_name(_path,   _name) {
  _name = _path
  while (signed_byte(_path)) {
    if (signed_byte(_path) == _CHAR_slash) _name = _path + 1
    ++_path
  }
  return _name
}

function _protect_source(_path,   t1) {
  t1 = _file_name(_path)
  if (_same_text(t1, _file_name(_output_path))) _fail(_TEXT_the_output_is_named_like_a_source)
}

#| ---- x86.c ----
function _emit(_bytes) {
  if (_bytes > _BYTE_MASK) {
    host_descend(2)
    _emit(shift_right(_bytes, _BYTE_BITS))
    host_ascend(2)
  }
  if (_code_size > _CODE_LIMIT) _fail(_TEXT_the_program_is_too_large)
  store_byte(_code + _code_size, _bytes)
  ++_code_size
}

function _store_word(_at, _word,   _i) {
  _i = 0
  while (_i < _WORD_SIZE) {
    store_byte(_at + _i, shift_right(_word, _i * _BYTE_BITS))
    ++_i
  }
}

function _emit_word(_word) {
  _store_word(_code + _code_size, _word)
  _code_size += _WORD_SIZE
}

function _emit_with_word(_bytes, _word) {
  _emit(_bytes)
  _emit_word(_word)
}

function _jump_back(_instruction, _target) {
  _emit(_instruction)
  _emit_word(_target - _code_size - _WORD_SIZE)
}

function _jump_forward(_instruction, _chain) {
  _emit_with_word(_instruction, _chain)
  return _code_size
}

function _land(_chain,   _at, _previous, _i) {
  while (_chain) {
    _at = _code + _chain - _WORD_SIZE
    _previous = 0
    _i = 0
    while (_i < _WORD_SIZE) {
      _previous = wrap(_previous + shift_left(bit_and(signed_byte(_at + _i), _BYTE_MASK), \
          _i * _BYTE_BITS))
      ++_i
    }
    _store_word(_at, _code_size - _chain)
    _chain = _previous
  }
}

#| ---- elf.c ----
function _describe_segment(_kind, _start, _file_size, _address, _size, _access) {
  _emit_word(_kind)
  _emit_word(_start)
  _emit_word(_address)
  _emit_word(0)
  _emit_word(_file_size)
  _emit_word(_size)
  _emit_word(_access)
  _emit_word(_PAGE_SIZE)
}

function _write_executable(_data_size, _memory_size,   _image_size, _code_end, _data_start, _file, \
    _written) {
  _image_size = _code_size
  _code_end = _image_size - _data_size
  _data_start = bit_and(_code_end, -_PAGE_SIZE)
  _code_size = 0
  _emit_word(_ELF_MAGIC)
  _emit_word(_LITTLE_ENDIAN_32_BITS)
  _emit_word(0)
  _emit_word(0)
  _emit_word(_EXECUTABLE_FILE + _MACHINE_I386 * _UPPER_HALF)
  _emit_word(_ELF_VERSION)
  _emit_word(_CODE_ADDRESS + _HEADERS_SIZE)
  _emit_word(_FILE_HEADER_SIZE)
  _emit_word(0)
  _emit_word(0)
  _emit_word(_FILE_HEADER_SIZE + _SEGMENT_HEADER_SIZE * _UPPER_HALF)
  _emit_word(_SEGMENT_COUNT)
  _emit_word(0)
  _describe_segment(_LOADED, 0, _code_end, _CODE_ADDRESS, _code_end, _READ_EXECUTE)
  _describe_segment(_LOADED, _data_start, _data_size, _DATA_ADDRESS, _memory_size, _READ_WRITE)
  _describe_segment(_STACK_ACCESS, 0, 0, 0, 0, _READ_WRITE)
  _file = wrap(int(system_open(_output_path, _CREATE_OR_REPLACE, _EXECUTABLE_MODE)))
  if (_file >= 0) {
    _written = wrap(int(system_write(_file, _code, _image_size)))
    if (!wrap(int(system_close(_file))) && _written == _image_size) return
    system_open(_output_path, _CREATE_OR_REPLACE, _EXECUTABLE_MODE)
  }
  _fail_about(_TEXT_cannot_write, _output_path)
}

#| ---- tokens.c ----
function _define_operator(_operator, _level, _bytes) {
  M[(_precedence + _operator * _SIZEOF_int) / 4] = _level
  M[(_encoding + _operator * _SIZEOF_int) / 4] = _bytes
}

function _define_operators() {
  _define_operator(_CHAR_question, _CONDITIONAL, 0)
  _define_operator(_OR_OR, _LOGICAL_OR, _IF_NOT_EQUAL)
  _define_operator(_AND_AND, _LOGICAL_AND, _IF_EQUAL)
  _define_operator(_CHAR_bar, _BIT_OR, _OR_EAX_ECX)
  _define_operator(_CHAR_caret, _BIT_XOR, _XOR_EAX_ECX)
  _define_operator(_CHAR_ampersand, _BIT_AND, _AND_EAX_ECX)
  _define_operator(_EQUAL, _EQUALITY, _IF_EQUAL)
  _define_operator(_NOT_EQUAL, _EQUALITY, _IF_NOT_EQUAL)
  _define_operator(_CHAR_less, _ORDER, _IF_LESS)
  _define_operator(_CHAR_greater, _ORDER, _IF_GREATER)
  _define_operator(_LESS_EQUAL, _ORDER, _IF_LESS_EQUAL)
  _define_operator(_GREATER_EQUAL, _ORDER, _IF_GREATER_EQUAL)
  _define_operator(_SHIFT_LEFT, _SHIFT, _SHL_EAX_CL)
  _define_operator(_SHIFT_RIGHT, _SHIFT, _SAR_EAX_CL)
  _define_operator(_CHAR_plus, _SUM, _ADD_EAX_ECX)
  _define_operator(_CHAR_minus, _SUM, _SUB_EAX_ECX)
  _define_operator(_CHAR_star, _PRODUCT, _IMUL_EAX_ECX)
  _define_operator(_CHAR_slash, _PRODUCT, _IDIV_ECX)
  _define_operator(_CHAR_percent, _PRODUCT, _IDIV_ECX)
}

#| ---- lexer.c ----
function _next_character() {
  if (_cursor == _chunk_end) {
    _cursor = _source + _Source__chunk
    _chunk_end = _cursor + wrap(int(system_read(+M[(_source + _Source__file) / 4], _cursor, \
        _CHUNK_SIZE)))
    if (unsigned(_chunk_end) < _cursor) _fail(_TEXT_cannot_read_the_file)
    _character = _END_OF_FILE
    if (_chunk_end == _cursor) return
  }
  _character = bit_and(signed_byte(_cursor), _BYTE_MASK)
  ++_cursor
}

function _accept_character(_wanted) {
  if (_character != _wanted) return 0
  _next_character()
  return 1
}

function _enter_file(_path,   _outer, _length, _i, t1) {
  _outer = _source + _Source__path
  _length = 0
  M[(_source + _Source__line) / 4] = _line
  M[(_source + _Source__cursor) / 4] = _cursor
  M[(_source + _Source__chunk_end) / 4] = _chunk_end
  if (_include_depth == _INCLUDE_LIMIT) _fail(_TEXT_includes_nest_too_deeply)
  ++_include_depth
  _source += _SIZEOF_Source
  _i = 0
  while (signed_byte(_outer + _i) && signed_byte(_path) != _CHAR_slash) {
    store_byte(_source + _Source__path + _i, signed_byte(_outer + _i))
    if (signed_byte(_outer + _i) == _CHAR_slash) _length = _i + 1
    ++_i
  }
  while (signed_byte(_path)) {
    store_byte(_source + _Source__path + _length, signed_byte(_path))
    ++_length
    if (_length == _PATH_LIMIT) _fail(_TEXT_the_path_is_too_long)
    ++_path
  }
  store_byte(_source + _Source__path + _length, 0)
  _protect_source(_source + _Source__path)
  t1 = wrap(int(system_open(_source + _Source__path, _READ_ONLY, 0)))
  M[(_source + _Source__file) / 4] = t1
  if (M[(_source + _Source__file) / 4] < 0) _fail_about(_TEXT_cannot_open, _source + _Source__path)
  _source_path = _source + _Source__path
  _line = 1
  _cursor = _chunk_end
  _next_character()
  if (!_accept_character(_MARK_START)) return
  if (!_accept_character(_MARK_MIDDLE) || \
      !_accept_character(_MARK_END)) _fail(_TEXT_broken_byte_order_mark)
}

function _leave_file() {
  system_close(+M[(_source + _Source__file) / 4])
  --_include_depth
  _source -= _SIZEOF_Source
  _source_path = _source + _Source__path
  _line = +M[(_source + _Source__line) / 4]
  _cursor = +M[(_source + _Source__cursor) / 4]
  _chunk_end = +M[(_source + _Source__chunk_end) / 4]
}

function _read_name(  _hash, _end) {
  _hash = 0
  _end = _token_text
  while (M[(_digit_rank + _character * _SIZEOF_int) / 4]) {
    if (_end == _texts + _TEXT_LIMIT - 1) _fail(_TEXT_too_much_text_in_names)
    _hash = bit_and(_hash * _HASH_FACTOR + _character, _BUCKETS - 1)
    store_byte(_end, _character)
    _next_character()
    ++_end
  }
  store_byte(_end, 0)
  _token_name = +M[(_buckets + _hash * _SIZEOF_Bucket + _Bucket__first) / 4]
  while (_token_name) {
    if (_same_text(+M[(_token_name + _Name__spelling) / 4], _token_text)) break
    _token_name = +M[(_token_name + _Name__same_bucket) / 4]
  }
  if (!_token_name) {
    if (_name_count == _NAME_LIMIT || _end == _texts + _TEXT_LIMIT - 1) _fail(_TEXT_too_many_names)
    _token_name = _names
    _token_name += _name_count * _SIZEOF_Name
    ++_name_count
    M[(_token_name + _Name__spelling) / 4] = _token_text
    M[(_token_name + _Name__token) / 4] = _NAME
    M[(_token_name + _Name__same_bucket) / 4] = +M[(_buckets + _hash * _SIZEOF_Bucket + \
        _Bucket__first) / 4]
    M[(_buckets + _hash * _SIZEOF_Bucket + _Bucket__first) / 4] = _token_name
    _token_text = _end + 1
  }
  _token = +M[(_token_name + _Name__token) / 4]
}

function _read_number(  _base, _digit) {
  _base = _DECIMAL
  if (_accept_character(_CHAR_0)) _base = _OCTAL
  if (_accept_character(_CHAR_x)) _base = _HEXADECIMAL
  _token = _NUMBER
  _token_number = 0
  while (M[(_digit_rank + _character * _SIZEOF_int) / 4]) {
    _digit = M[(_digit_rank + _character * _SIZEOF_int) / 4] - 1
    if (_digit >= _base || \
        _token_number > int((_LARGEST_INT - _digit) / _base)) \
        _fail(_TEXT_the_number_is_not_a_plain_int)
    _token_number = _token_number * _base + _digit
    _next_character()
  }
}

function _read_quoted_character(  _escaped, _value) {
  _escaped = _accept_character(_CHAR_backslash)
  _value = _character
  if (_value < _CHAR_space || _value > _CHAR_tilde) _fail(_TEXT_a_literal_holds_only_printable)
  _next_character()
  if (!_escaped || _value == _CHAR_backslash || _value == _CHAR_quote || \
      _value == _CHAR_double_quote) return _value
  if (_value != _CHAR_n) _fail(_TEXT_this_escape_is_outside_the_subset)
  return _CHAR_newline
}

function _skip_comment() {
  for (;;) {
    _next_character()
    while (_character == _CHAR_star) {
      _next_character()
      if (_accept_character(_CHAR_slash)) return
      if (_character == _CHAR_backslash) _fail(_TEXT_a_line_splice_could_end_this)
    }
    if (_character == _CHAR_newline) ++_line
    if (_character == _END_OF_FILE) _fail(_TEXT_unterminated_comment)
  }
}

function _next_token(  t1, t2) {
  while (_character <= _CHAR_space || _character == _CHAR_slash) {
    _token = _character
    _next_character()
    if (_token == _CHAR_newline) ++_line
    if (_token == _CHAR_slash) {
      if (_character != _CHAR_star) {
        if (_accept_character(_CHAR_equals)) _token += _WITH_EQUALS
        return
      }
      _skip_comment()
    }
  }
  if (!_tokens_left) _fail(_TEXT_the_declaration_is_too_long)
  --_tokens_left
  if (M[(_digit_rank + _character * _SIZEOF_int) / 4]) {
    if (_character > _CHAR_9) {
      _read_name()
    } else {
      _read_number()
    }
    return
  }
  _token = _character
  _next_character()
  if (M[(_precedence + _token * _SIZEOF_int) / 4] || _token == _CHAR_equals || \
      _token == _CHAR_exclamation) {
    if (M[(_precedence + (_DOUBLED + _token) * _SIZEOF_int) / 4] || _token == _CHAR_plus || \
        _token == _CHAR_minus) {
      t1 = _DOUBLED * _accept_character(_token)
      _token += t1
    }
    if (_token == _CHAR_minus && _character == _CHAR_greater) {
      _token = _ARROW
      _next_character()
    } else if (_accept_character(_CHAR_equals)) {
      _token += _WITH_EQUALS
    }
  } else if (_token == _CHAR_quote) {
    _token = _NUMBER
    _token_number = _read_quoted_character()
    if (!_accept_character(_CHAR_quote)) _fail(_TEXT_expected_one_character_between)
  } else if (_token == _CHAR_double_quote) {
    _token = _STRING
    _text_end = _token_text
    while (!_accept_character(_CHAR_double_quote)) {
      if (_text_end == _texts + _TEXT_LIMIT - 1) _fail(_TEXT_the_string_is_too_long)
      t2 = _read_quoted_character()
      store_byte(_text_end, t2)
      ++_text_end
    }
    store_byte(_text_end, 0)
  }
}

function _accept(_wanted) {
  if (_token != _wanted) return 0
  _next_token()
  return 1
}

function _expect(_punctuator) {
  if (_token != _punctuator) {
    store_byte(_token_text, _punctuator)
    store_byte(_token_text + 1, 0)
    _fail_about(_TEXT_expected, _token_text)
  }
  _next_token()
}

function _expect_name(  _name) {
  _name = _token_name
  if (_token != _NAME) _fail(_TEXT_expected_a_name)
  _next_token()
  return _name
}

function _read_from(_text) {
  _cursor = _text
  _next_character()
}

function _start_lexer(  _i, _keyword) {
  _i = 0
  while (_i <= _CHAR_z - _CHAR_a) {
    M[(_digit_rank + (_CHAR_0 + _i % _DECIMAL) * _SIZEOF_int) / 4] = _i % _DECIMAL + 1
    M[(_digit_rank + (_CHAR_a + _i) * _SIZEOF_int) / 4] = 1 + _DECIMAL + _i
    M[(_digit_rank + (_CHAR_A + _i) * _SIZEOF_int) / 4] = 1 + _DECIMAL + _i
    ++_i
  }
  M[(_digit_rank + _CHAR_underscore * _SIZEOF_int) / 4] = +M[(_digit_rank + _CHAR_z * _SIZEOF_int) \
      / 4]
  _source = _sources
  _token_text = _texts
  _tokens_left = _TOKEN_LIMIT
  _read_from(_TEXT_break_continue_else_for_if_return)
  _keyword = _BREAK
  while (_keyword <= _ENUM) {
    _next_token()
    M[(_token_name + _Name__token) / 4] = _keyword
    ++_keyword
  }
}

#| ---- types.c ----
function _new_type(_kind, _size, _target,   _made) {
  if (_type_count == _TYPE_LIMIT) _fail(_TEXT_too_many_types)
  _made = _types
  _made += _type_count * _SIZEOF_Type
  ++_type_count
  M[(_made + _Type__kind) / 4] = _kind
  M[(_made + _Type__size) / 4] = _size
  M[(_made + _Type__target) / 4] = _target
  return _made
}

function _pointer_to(_target) {
  if (!M[(_target + _Type__pointer) / 4]) M[(_target + _Type__pointer) / 4] = _new_type(_POINTER, \
      _WORD_SIZE, _target)
  return +M[(_target + _Type__pointer) / 4]
}

function _size_of(_type) {
  if (!M[(_type + _Type__size) / 4]) _fail(_TEXT_the_type_has_no_size)
  return +M[(_type + _Type__size) / 4]
}

function _add_object(_used, _type) {
  if (_used > _MEMORY_LIMIT) _fail(_TEXT_the_variables_are_too_large)
  return bit_and(_used + _size_of(_type) + _WORD_SIZE - 1, -_WORD_SIZE)
}

function _declare(_name, _place, _offset, _type) {
  if (M[(_name + _Name__place) / 4]) _fail_about(_TEXT_already_declared, \
      +M[(_name + _Name__spelling) / 4])
  M[(_name + _Name__place) / 4] = _place
  M[(_name + _Name__offset) / 4] = _offset
  M[(_name + _Name__type) / 4] = _type
  M[(_name + _Name__declared_before) / 4] = _last_declared
  _last_declared = _name
}

function _forget_names_after(_last_kept) {
  while (_last_declared != _last_kept) {
    M[(_last_declared + _Name__place) / 4] = _UNDECLARED
    _last_declared = +M[(_last_declared + _Name__declared_before) / 4]
  }
}

function _parse_array_suffix(_element,   _count) {
  if (!_accept(_CHAR_open_bracket)) return _element
  _count = _parse_constant()
  if (_count < 1 || \
      _count > int(_MEMORY_LIMIT / divisor(_size_of(_element)))) \
      _fail(_TEXT_the_array_size_is_out_of_range)
  _expect(_CHAR_close_bracket)
  return _new_type(_ARRAY, _count * M[(_element + _Type__size) / 4], _element)
}

function _parse_struct(  _name, _size, _member) {
  _name = _expect_name()
  _size = 0
  if (!M[(_name + _Name__tag) / 4]) M[(_name + _Name__tag) / 4] = _new_type(_STRUCT, 0, 0)
  if (!_accept(_CHAR_open_brace)) return +M[(_name + _Name__tag) / 4]
  if (M[(M[(_name + _Name__tag) / 4] + _Type__members) / 4]) \
      _fail_about(_TEXT_already_defined_struct, +M[(_name + _Name__spelling) / 4])
  while (!_accept(_CHAR_close_brace)) {
    if (_member_count == _MEMBER_LIMIT) _fail(_TEXT_too_many_members)
    _member = _members
    _member += _member_count * _SIZEOF_Member
    ++_member_count
    M[(_member + _Member__next) / 4] = +M[(M[(_name + _Name__tag) / 4] + _Type__members) / 4]
    M[(M[(_name + _Name__tag) / 4] + _Type__members) / 4] = _member
    host_descend(7)
    R = _parse_type()
    host_ascend(7)
    M[(_member + _Member__type) / 4] = R
    M[(_member + _Member__name) / 4] = _expect_name()
    M[(_member + _Member__type) / 4] = _parse_array_suffix(+M[(_member + _Member__type) / 4])
    M[(_member + _Member__offset) / 4] = _size
    _size = _add_object(_size, +M[(_member + _Member__type) / 4])
    _expect(_CHAR_semicolon)
  }
  M[(M[(_name + _Name__tag) / 4] + _Type__size) / 4] = _size
  return +M[(_name + _Name__tag) / 4]
}

function _parse_enum(  _value, _name) {
  _accept(_NAME)
  if (!_accept(_CHAR_open_brace)) return
  _value = -1
  while (!_accept(_CHAR_close_brace)) {
    _name = _expect_name()
    if (_accept(_CHAR_equals)) {
      _value = _parse_constant()
    } else {
      ++_value
    }
    _declare(_name, _CONSTANT, _value, _int_type)
    if (_token != _CHAR_close_brace) _expect(_CHAR_comma)
  }
}

function _parse_type(  _type, _keyword) {
  _type = _int_type
  _keyword = _token
  if (_keyword < _VOID || _keyword > _ENUM) _fail(_TEXT_expected_a_type_of_the_subset)
  _next_token()
  if (_keyword == _VOID) {
    _type = _void_type
  } else if (_keyword == _CHAR) {
    _type = _char_type
  } else if (_keyword == _STRUCT) {
    _type = _parse_struct()
  } else if (_keyword == _ENUM) {
    _parse_enum()
  }
  while (_accept(_CHAR_star)) {
    _type = _pointer_to(_type)
  }
  return _type
}

#| ---- operand.c ----
function _set_operand(_place, _offset, _type) {
  _operand_place = _place
  _operand_offset = _offset
  _operand_type = _type
}

function _emit_access(_instruction, _reg,   _start) {
  _start = _instruction * _BYTE_VALUES + _reg * _REGISTER_FIELD + _operand_place
  if (_operand_place == _IN_EAX) {
    _emit(_start)
  } else if (_operand_offset < _LOWEST_BYTE || _operand_offset > _HIGHEST_BYTE) {
    _emit_with_word(_start, _operand_offset)
  } else {
    _emit(_start - _WORD_OFFSET + _BYTE_OFFSET)
    _emit(bit_and(_operand_offset, _BYTE_MASK))
  }
}

function _load(_reg,   _kind) {
  _kind = +M[(_operand_type + _Type__kind) / 4]
  if (_operand_place == _CONSTANT) {
    _emit_with_word(_MOV_CONSTANT + _reg, _operand_offset)
  } else if (_operand_place == _IN_FLAGS) {
    _emit((_SET_IF + _operand_offset) * _BYTE_VALUES + _IN_EAX)
    _emit(_LOAD_UNSIGNED_CHAR * _BYTE_VALUES + _reg * _REGISTER_FIELD + _IN_EAX)
  } else if (_kind > _CHAR) {
    if (_operand_place != _IN_EAX || _reg != _EAX) _emit_access(_LOAD, _reg)
  } else if (_kind == _CHAR) {
    _emit_access(_LOAD_CHAR, _reg)
    _operand_type = _int_type
  } else if (_kind == _ARRAY) {
    _emit_access(_LEA, _reg)
    _operand_type = _pointer_to(+M[(_operand_type + _Type__target) / 4])
  } else {
    _fail(_TEXT_void_and_whole_structs_are_not)
  }
}

function _require_object() {
  if (_operand_place < _GLOBAL || _operand_place == _IN_EAX) _fail(_TEXT_expected_an_object)
}

function _store() {
  if (M[(_operand_type + _Type__kind) / 4] < _CHAR) _fail(_TEXT_only_a_scalar_can_be_assigned)
  if (M[(_operand_type + _Type__kind) / 4] == _CHAR) {
    _emit_access(_STORE_BYTE, _EAX)
  } else {
    _emit_access(_STORE, _EAX)
  }
}

function _dereference() {
  _load(_EAX)
  if (!M[(_operand_type + _Type__target) / 4]) _fail(_TEXT_expected_a_pointer)
  _set_operand(_AT_EAX, 0, +M[(_operand_type + _Type__target) / 4])
}

function _test() {
  _load(_EAX)
  _emit(_TEST_EAX)
  _set_operand(_IN_FLAGS, _IF_NOT_EQUAL, _int_type)
}

function _jump_if_false() {
  if (_operand_place != _IN_FLAGS) _test()
  return _jump_forward(_JUMP_IF + bit_xor(_operand_offset, 1), 0)
}

function _apply(_operator, _left, _right) {
  if (M[(_precedence + _operator * _SIZEOF_int) / 4] == _EQUALITY || \
      M[(_precedence + _operator * _SIZEOF_int) / 4] == _ORDER) {
    _emit(_CMP_EAX_ECX)
    _set_operand(_IN_FLAGS, +M[(_encoding + _operator * _SIZEOF_int) / 4], _int_type)
    return
  }
  _set_operand(_IN_EAX, 0, _left)
  if (M[(_right + _Type__target) / 4]) {
    if (_operator != _CHAR_minus) _fail(_TEXT_the_pointer_must_be_the_left)
    _emit(_SUB_EAX_ECX)
    _emit_with_word(_MOV_CONSTANT + _ECX, _size_of(+M[(_right + _Type__target) / 4]))
    _operator = _CHAR_slash
    _operand_type = _int_type
  } else if (M[(_left + _Type__target) / 4]) {
    if (_size_of(+M[(_left + _Type__target) / 4]) > 1) _emit_with_word(_IMUL_ECX_BY, \
        +M[(M[(_left + _Type__target) / 4] + _Type__size) / 4])
  }
  _emit(+M[(_encoding + _operator * _SIZEOF_int) / 4])
  if (_operator == _CHAR_percent) _emit(_MOV_EAX_EDX)
}

#| ---- expression.c ----
function _parse_value() {
  host_descend(1)
  _parse_expression(_CONDITIONAL)
  host_ascend(1)
  _load(_EAX)
}

function _emit_call(_function) {
  if (M[(_function + _Name__offset) / 4]) {
    _jump_back(_CALL, +M[(_function + _Name__offset) / 4])
  } else {
    M[(_function + _Name__waiting_calls) / 4] = _jump_forward(_CALL, \
        +M[(_function + _Name__waiting_calls) / 4])
  }
}

function _parse_call(_function,   _count, t1) {
  _count = 0
  _expect(_CHAR_open_paren)
  while (_token != _CHAR_close_paren) {
    t1 = _count
    ++_count
    if (t1) _expect(_CHAR_comma)
    _parse_value()
    _emit(_PUSH + _EAX)
  }
  if (_count != M[(_function + _Name__parameter_count) / 4]) \
      _fail_about(_TEXT_wrong_number_of_arguments_for, +M[(_function + _Name__spelling) / 4])
  _emit_call(_function)
  _set_operand(_IN_EAX, 0, +M[(_function + _Name__type) / 4])
}

function _parse_primary(  _name, _over, _at, t1) {
  if (_token == _NAME) {
    _name = _token_name
    _set_operand(+M[(_name + _Name__place) / 4], +M[(_name + _Name__offset) / 4], \
        +M[(_name + _Name__type) / 4])
    if (!_operand_place) _fail_about(_TEXT_undeclared_or_outside_the_subset, \
        +M[(_name + _Name__spelling) / 4])
    if (_operand_place == _FUNCTION) {
      _next_token()
      _parse_call(_name)
    }
  } else if (_token == _NUMBER) {
    _set_operand(_CONSTANT, _token_number, _int_type)
  } else if (_token == _STRING) {
    _over = _jump_forward(_JMP, 0)
    t1 = _CODE_ADDRESS + _code_size
    _set_operand(_CONSTANT, t1, _pointer_to(_char_type))
    _at = _token_text
    while (_at <= _text_end) {
      _emit(signed_byte(_at))
      ++_at
    }
    _land(_over)
  } else {
    if (!_accept(_CHAR_open_paren)) _fail(_TEXT_expected_an_expression_of_the)
    _parse_expression(_CONDITIONAL)
    _expect(_CHAR_close_paren)
    return
  }
  _next_token()
}

function _parse_operation(_operator, _lowest_precedence,   _left, _start, _is_untouched) {
  _load(_EAX)
  _left = _operand_type
  _emit(_PUSH + _EAX)
  _start = _code_size
  _parse_expression(_lowest_precedence)
  _is_untouched = _code_size == _start
  if (_is_untouched) --_code_size
  _load(_ECX)
  if (!_is_untouched) _emit(_POP + _EAX)
  _apply(_operator, _left, _operand_type)
}

function _select_member(  _member, _name) {
  _member = +M[(_operand_type + _Type__members) / 4]
  _next_token()
  _name = _expect_name()
  while (_member) {
    if (M[(_member + _Member__name) / 4] == _name) break
    _member = +M[(_member + _Member__next) / 4]
  }
  if (!_member) _fail_about(_TEXT_no_such_member, +M[(_name + _Name__spelling) / 4])
  _operand_offset += M[(_member + _Member__offset) / 4]
  _operand_type = +M[(_member + _Member__type) / 4]
}

function _parse_increment(  _step) {
  _step = 1
  _require_object()
  if (M[(_operand_type + _Type__kind) / 4] < _INT) _fail(_TEXT_only_an_int_or_a_pointer_can_be)
  if (M[(_operand_type + _Type__target) / 4]) _step = _size_of(+M[(_operand_type + _Type__target) \
      / 4])
  if (_token == _DECREMENT) _step = wrap(-_step)
  _load(_ECX)
  _emit_access(_ADD_TO, 0)
  _emit_word(_step)
  _emit(_MOV_EAX_ECX)
  _operand_place = _IN_EAX
  _next_token()
}

function _parse_postfix() {
  host_descend(10)
  _parse_primary()
  host_ascend(10)
  for (;;) {
    if (_token == _ARROW) {
      _dereference()
      _select_member()
    } else if (_token == _CHAR_open_bracket) {
      _next_token()
      host_descend(7)
      _parse_operation(_CHAR_plus, _CONDITIONAL)
      host_ascend(7)
      _dereference()
      _expect(_CHAR_close_bracket)
    } else if (_token == _CHAR_dot) {
      _select_member()
    } else if (_token == _INCREMENT || _token == _DECREMENT) {
      _parse_increment()
    } else {
      return
    }
  }
}

function _parse_unary(  _operator) {
  _operator = _token
  if (_token != _CHAR_star && _token != _CHAR_ampersand && _token != _CHAR_exclamation && \
      _token != _CHAR_minus && _token != _CHAR_tilde) {
    host_descend(2)
    _parse_postfix()
    host_ascend(2)
    return
  }
  _next_token()
  host_descend(2)
  _parse_unary()
  host_ascend(2)
  if (_operator == _CHAR_star) {
    _dereference()
  } else if (_operator == _CHAR_ampersand) {
    _require_object()
    _emit_access(_LEA, _EAX)
    _set_operand(_IN_EAX, 0, _pointer_to(_operand_type))
  } else if (_operator == _CHAR_exclamation) {
    _test()
    _operand_offset = _IF_EQUAL
  } else if (_operator == _CHAR_minus && _operand_place == _CONSTANT) {
    _operand_offset = wrap(-_operand_offset)
  } else {
    _load(_EAX)
    if (_operator == _CHAR_minus) {
      _emit(_NEG_EAX)
    } else {
      _emit(_NOT_EAX)
    }
    _operand_place = _IN_EAX
  }
}

function _parse_conditional_arms(  _otherwise, _first, _done) {
  _otherwise = _jump_if_false()
  _parse_value()
  _first = _operand_type
  _done = _jump_forward(_JMP, 0)
  _land(_otherwise)
  _expect(_CHAR_colon)
  _parse_value()
  _land(_done)
  if (M[(_first + _Type__target) / 4]) _operand_type = _first
  _set_operand(_IN_EAX, 0, _operand_type)
}

function _parse_expression(_lowest_precedence,   _operator, _level, _decided) {
  host_descend(11)
  _parse_unary()
  while (M[(_precedence + _token * _SIZEOF_int) / 4] >= _lowest_precedence) {
    _operator = _token
    _level = +M[(_precedence + _operator * _SIZEOF_int) / 4]
    _next_token()
    if (_level > _LOGICAL_AND) {
      _parse_operation(_operator, _level + 1)
    } else if (_level == _CONDITIONAL) {
      _parse_conditional_arms()
    } else {
      _test()
      _decided = _jump_forward(_JUMP_IF + M[(_encoding + _operator * _SIZEOF_int) / 4], 0)
      _parse_expression(_level + 1)
      _test()
      _land(_decided)
    }
  }
  host_ascend(11)
}

function _parse_constant(  _value, t1) {
  _parse_unary()
  _value = _operand_offset
  if (_operand_place != _CONSTANT || _operand_type != _int_type) _fail(_TEXT_expected_a_constant)
  if (_accept(_CHAR_plus)) {
    host_descend(3)
    t1 = _parse_constant()
    host_ascend(3)
    _value += t1
  }
  return _value
}

function _parse_assignment(  _operator, _place, _offset, _type, _right) {
  _operator = _token - _WITH_EQUALS
  _place = _operand_place
  _offset = _operand_offset
  _type = _operand_type
  _require_object()
  if (_place == _AT_EAX) _emit(_PUSH + _EAX)
  _next_token()
  _parse_expression(_CONDITIONAL)
  if (_operator > 0) {
    _load(_ECX)
  } else {
    _load(_EAX)
  }
  if (_place == _AT_EAX) {
    _emit(_POP + _EBX)
    _place = _AT_EBX
  }
  if (_operator > 0) {
    if (M[(_precedence + _operator * _SIZEOF_int) / 4] < _BIT_OR) \
        _fail(_TEXT_expected_an_assignment_operator)
    _right = _operand_type
    _set_operand(_place, _offset, _type)
    _load(_EAX)
    _apply(_operator, _type, _right)
  }
  _set_operand(_place, _offset, _type)
  _store()
}

function _parse_effect() {
  _parse_expression(_CONDITIONAL)
  if (_token == _CHAR_equals || _token > _WITH_EQUALS) _parse_assignment()
}

#| ---- statement.c ----
function _emit_return() {
  _emit(_LEAVE)
  _emit(_RET_AND_DROP)
  _emit(_parameter_count * _WORD_SIZE)
  _emit(0)
}

function _parse_simple_statement(  _type, _name) {
  if (_token >= _VOID && _token <= _ENUM) {
    _type = _parse_type()
    _name = _expect_name()
    _type = _parse_array_suffix(_type)
    _frame_size = _add_object(_frame_size, _type)
    _declare(_name, _LOCAL, wrap(-_frame_size), _type)
    _set_operand(_LOCAL, wrap(-_frame_size), _type)
    if (_token == _CHAR_equals) _parse_assignment()
  } else if (_token != _CHAR_semicolon) {
    _parse_effect()
  }
  _expect(_CHAR_semicolon)
}

function _parse_condition() {
  _expect(_CHAR_open_paren)
  _parse_expression(_CONDITIONAL)
  _expect(_CHAR_close_paren)
  return _jump_if_false()
}

function _parse_if(  _skip, _done) {
  _skip = _parse_condition()
  host_descend(3)
  _parse_statement()
  if (_accept(_ELSE)) {
    _done = _jump_forward(_JMP, 0)
    _land(_skip)
    _parse_statement()
    _skip = _done
  }
  host_ascend(3)
  _land(_skip)
}

function _parse_for_header(  _condition, _body) {
  _expect(_CHAR_open_paren)
  _parse_simple_statement()
  _condition = _code_size
  _parse_expression(_CONDITIONAL)
  _breaks = _jump_if_false()
  _expect(_CHAR_semicolon)
  _body = _jump_forward(_JMP, 0)
  _loop_start = _code_size
  _parse_effect()
  _jump_back(_JMP, _condition)
  _land(_body)
  _expect(_CHAR_close_paren)
}

function _parse_loop(  _outer_start, _outer_breaks, _outer_names) {
  _outer_start = _loop_start
  _outer_breaks = _breaks
  _outer_names = _last_declared
  _loop_start = _code_size
  if (_accept(_FOR)) {
    _parse_for_header()
  } else {
    _next_token()
    _breaks = _parse_condition()
  }
  _parse_statement()
  _jump_back(_JMP, _loop_start)
  _land(_breaks)
  _loop_start = _outer_start
  _breaks = _outer_breaks
  _forget_names_after(_outer_names)
}

function _parse_block(  _outer_names) {
  _outer_names = _last_declared
  _expect(_CHAR_open_brace)
  while (_token != _CHAR_close_brace) {
    _parse_statement()
  }
  _forget_names_after(_outer_names)
  _next_token()
}

function _parse_statement() {
  host_descend(5)
  if (_token == _CHAR_open_brace) {
    _parse_block()
  } else if (_token < _BREAK || _token > _WHILE) {
    _parse_simple_statement()
  } else if (_accept(_IF)) {
    _parse_if()
  } else if (_accept(_RETURN)) {
    if (_token != _CHAR_semicolon) _parse_value()
    _emit_return()
    _expect(_CHAR_semicolon)
  } else if (_token == _WHILE || _token == _FOR) {
    _parse_loop()
  } else {
    if (!_loop_start || _token == _ELSE) _fail_about(_TEXT_misplaced, \
        +M[(_token_name + _Name__spelling) / 4])
    if (_token == _BREAK) {
      _breaks = _jump_forward(_JMP, _breaks)
    } else {
      _jump_back(_JMP, _loop_start)
    }
    _next_token()
    _expect(_CHAR_semicolon)
  }
  host_ascend(5)
}

#| ---- program.c ----
function _parse_parameters(  _outer_names, _type, _offset, _name) {
  _outer_names = _last_declared
  _type = _parse_type()
  _parameter_count = 0
  while (_type != _void_type) {
    _declare(_expect_name(), _LOCAL, 0, _type)
    if (_parameter_count == _PARAMETER_LIMIT) _fail(_TEXT_too_many_parameters)
    ++_parameter_count
    if (!_accept(_CHAR_comma)) break
    _type = _parse_type()
  }
  _expect(_CHAR_close_paren)
  _offset = _WORD_SIZE + _WORD_SIZE
  _name = _last_declared
  while (_name != _outer_names) {
    if (M[(_name + _Name__place) / 4] != _LOCAL) _fail(_TEXT_an_enum_is_defined_among_the)
    M[(_name + _Name__offset) / 4] = _offset
    _offset += _WORD_SIZE
    _name = +M[(_name + _Name__declared_before) / 4]
  }
}

function _parse_function(_function, _result,   _is_new, _frame_size_word) {
  _is_new = M[(_function + _Name__place) / 4] != _FUNCTION
  if (M[(_result + _Type__kind) / 4] == _CHAR || \
      M[(_result + _Type__kind) / 4] == _STRUCT) _fail(_TEXT_the_result_must_be_void_int_or_a)
  if (_is_new) _declare(_function, _FUNCTION, 0, _result)
  M[(_function + _Name__type) / 4] = _result
  _parse_parameters()
  if (!_is_new && \
      _parameter_count != M[(_function + _Name__parameter_count) / 4]) \
      _fail_about(_TEXT_declared_with_other_parameters, +M[(_function + _Name__spelling) / 4])
  M[(_function + _Name__parameter_count) / 4] = _parameter_count
  if (_accept(_CHAR_semicolon)) return
  if (M[(_function + _Name__offset) / 4]) _fail_about(_TEXT_already_defined, \
      +M[(_function + _Name__spelling) / 4])
  M[(_function + _Name__offset) / 4] = _code_size
  _land(+M[(_function + _Name__waiting_calls) / 4])
  M[(_function + _Name__waiting_calls) / 4] = 0
  _emit(_ENTER_FRAME)
  _emit_with_word(_SUB_ESP, 0)
  _frame_size_word = _code + _code_size - _WORD_SIZE
  _frame_size = 0
  _parse_block()
  _store_word(_frame_size_word, _frame_size)
  _emit(_ZERO_EAX)
  _emit_return()
}

function _parse_declaration(  _type, _name, _outer_names) {
  _type = _parse_type()
  if (_accept(_CHAR_semicolon)) return
  _name = _expect_name()
  if (_accept(_CHAR_open_paren)) {
    _outer_names = _name
    if (M[(_name + _Name__place) / 4]) _outer_names = _last_declared
    _parse_function(_name, _type)
    _forget_names_after(_outer_names)
  } else {
    _type = _parse_array_suffix(_type)
    _declare(_name, _GLOBAL, _DATA_ADDRESS + _globals_size, _type)
    _globals_size = _add_object(_globals_size, _type)
    _expect(_CHAR_semicolon)
  }
}

function _parse_file(_path,   _outer_character, _directive) {
  _outer_character = _character
  _enter_file(_path)
  _next_token()
  while (_token != _END_OF_FILE) {
    _tokens_left = _DECLARATION_TOKEN_LIMIT
    if (_accept(_CHAR_hash)) {
      _directive = _expect_name()
      if (!_same_text(+M[(_directive + _Name__spelling) / 4], _TEXT_include) || \
          _token != _STRING) _fail(_TEXT_the_only_directive_is_include_file)
      host_descend(4)
      _parse_file(_token_text)
      host_ascend(4)
      _next_token()
    } else {
      _parse_declaration()
    }
  }
  _leave_file()
  _character = _outer_character
}

function _name_for(_spelling_and_space) {
  _read_from(_spelling_and_space)
  _read_name()
  return _token_name
}

function _define_system_call(_spelling_and_space, _number, _count,   _name) {
  _name = _name_for(_spelling_and_space)
  _declare(_name, _FUNCTION, _code_size, _int_type)
  M[(_name + _Name__parameter_count) / 4] = _count
  _emit(_POP + _ESI)
  if (_count > 1) _emit((_POP + _EDX) * _BYTE_VALUES + _POP + _ECX)
  _emit(_POP + _EBX)
  _emit_with_word(_MOV_CONSTANT + _EAX, _number)
  _emit(_SYSTEM_CALL)
  _emit(_PUSH + _ESI)
  _emit(_RET)
}

function _emit_start(_entry) {
  _code_size = _HEADERS_SIZE
  _emit(_POP + _EAX)
  _emit(_MOV_ECX_ESP)
  _emit(_PUSH + _EAX)
  _emit(_PUSH + _ECX)
  _emit_call(_entry)
  _emit(_PUSH + _EAX)
  _emit(_PUSH + _EAX)
  _define_system_call(_TEXT_exit, _SYS_EXIT, 1)
  _define_system_call(_TEXT_read, _SYS_READ, _TRANSFER_PARAMETERS)
  _define_system_call(_TEXT_write, _SYS_WRITE, _TRANSFER_PARAMETERS)
  _define_system_call(_TEXT_open, _SYS_OPEN, _OPEN_PARAMETERS)
  _define_system_call(_TEXT_close, _SYS_CLOSE, 1)
}

function _main(_argc, _argv,   _is_usage_right, _entry, _i) {
  _is_usage_right = _argc == _ARGUMENT_COUNT
  if (_is_usage_right) _is_usage_right = _same_text(+M[(_argv + _OPTION_ARGUMENT * \
      _SIZEOF_pointer) / 4], _TEXT_o)
  if (!_is_usage_right) {
    _print(_TEXT_usage_germ_min_FILE_o_OUT)
    return _WRONG_USAGE
  }
  _source_path = +M[(_argv + _SOURCE_ARGUMENT * _SIZEOF_pointer) / 4]
  _output_path = +M[(_argv + _OUTPUT_ARGUMENT * _SIZEOF_pointer) / 4]
  _void_type = _new_type(_VOID, 0, 0)
  _char_type = _new_type(_CHAR, 1, 0)
  _int_type = _new_type(_INT, _WORD_SIZE, 0)
  _start_lexer()
  _define_operators()
  _entry = _name_for(_TEXT_main)
  _emit_start(_entry)
  _parse_file(_source_path)
  _source_path = +M[(_argv + _SOURCE_ARGUMENT * _SIZEOF_pointer) / 4]
  _i = 0
  while (_i < _name_count) {
    if (M[(_names + _i * _SIZEOF_Name + _Name__waiting_calls) / 4]) \
        _fail_about(_TEXT_never_defined, +M[(_names + _i * _SIZEOF_Name + _Name__spelling) / 4])
    ++_i
  }
  if (M[(_entry + _Name__parameter_count) / 4] && \
      M[(_entry + _Name__parameter_count) / 4] != _MAIN_PARAMETERS) \
      _fail(_TEXT_main_takes_two_parameters_or_none)
  _write_executable(0, _globals_size)
  return 0
}

#| ---- start.c ----
function __start(  _count, _next, _i) {
  _count = wrap(int(system_argument_count()))
  _next = _FREE_MEMORY
  _i = 1
  while (_i < _count && _i < _ARGUMENT_COUNT) {
    M[(_arguments + _i * _SIZEOF_pointer) / 4] = _next
    _next = wrap(int(system_store_argument(_i, _next)))
    ++_i
  }
  system_exit(_main(_count, _arguments))
}

#| ---- the tables ----
function _define_constants() {
  _CHAR_newline = 10
  _CHAR_space = 32
  _CHAR_exclamation = 33
  _CHAR_double_quote = 34
  _CHAR_hash = 35
  _CHAR_percent = 37
  _CHAR_ampersand = 38
  _CHAR_quote = 39
  _CHAR_open_paren = 40
  _CHAR_close_paren = 41
  _CHAR_star = 42
  _CHAR_plus = 43
  _CHAR_comma = 44
  _CHAR_minus = 45
  _CHAR_dot = 46
  _CHAR_slash = 47
  _CHAR_0 = 48
  _CHAR_9 = 57
  _CHAR_colon = 58
  _CHAR_semicolon = 59
  _CHAR_less = 60
  _CHAR_equals = 61
  _CHAR_greater = 62
  _CHAR_question = 63
  _CHAR_A = 65
  _CHAR_open_bracket = 91
  _CHAR_backslash = 92
  _CHAR_close_bracket = 93
  _CHAR_caret = 94
  _CHAR_underscore = 95
  _CHAR_a = 97
  _CHAR_n = 110
  _CHAR_x = 120
  _CHAR_z = 122
  _CHAR_open_brace = 123
  _CHAR_bar = 124
  _CHAR_close_brace = 125
  _CHAR_tilde = 126
  _SIZEOF_pointer = 4
  _SIZEOF_int = 4
  _Source__file = 0
  _Source__line = 4
  _Source__cursor = 8
  _Source__chunk_end = 12
  _Source__chunk = 16
  _Source__path = 272
  _SIZEOF_Source = 4368
  _Bucket__first = 0
  _SIZEOF_Bucket = 4
  _Name__spelling = 0
  _Name__same_bucket = 4
  _Name__token = 8
  _Name__tag = 12
  _Name__place = 16
  _Name__offset = 20
  _Name__type = 24
  _Name__declared_before = 28
  _Name__parameter_count = 32
  _Name__waiting_calls = 36
  _SIZEOF_Name = 40
  _Type__kind = 0
  _Type__size = 4
  _Type__target = 8
  _Type__pointer = 12
  _Type__members = 16
  _SIZEOF_Type = 20
  _Member__name = 0
  _Member__type = 4
  _Member__offset = 8
  _Member__next = 12
  _SIZEOF_Member = 16
  _CODE_LIMIT = hex("f0000")
  _SYS_EXIT = 1
  _SYS_READ = 3
  _SYS_WRITE = 4
  _SYS_OPEN = 5
  _SYS_CLOSE = 6
  _STANDARD_ERROR = 2
  _WRONG_INPUT = 1
  _WRONG_USAGE = 2
  _READ_ONLY = 0
  _CREATE_OR_REPLACE = (1 * 8 + 1) * 8 * 8 + 1
  _EXECUTABLE_MODE = (7 * 8 + 5) * 8 + 5
  _OCTAL = 8
  _DECIMAL = 10
  _HEXADECIMAL = 16
  _BYTE_BITS = 8
  _BYTE_MASK = hex("ff")
  _BYTE_VALUES = hex("100")
  _WORD_SIZE = 4
  _LOWEST_BYTE = -128
  _HIGHEST_BYTE = 127
  _LONGEST_INSTRUCTION = 15
  _ADD_EAX_ECX = hex("01c8")
  _AND_EAX_ECX = hex("21c8")
  _CALL = hex("e8")
  _CMP_EAX_ECX = hex("39c8")
  _ENTER_FRAME = hex("5589e5")
  _IDIV_ECX = hex("99f7f9")
  _IMUL_EAX_ECX = hex("0fafc1")
  _JMP = hex("e9")
  _JUMP_IF = hex("0f80")
  _LEA = hex("8d")
  _LEAVE = hex("c9")
  _LOAD = hex("8b")
  _LOAD_CHAR = hex("0fbe")
  _LOAD_UNSIGNED_CHAR = hex("0fb6")
  _MOV_CONSTANT = hex("b8")
  _MOV_EAX_ECX = hex("89c8")
  _MOV_EAX_EDX = hex("89d0")
  _NEG_EAX = hex("f7d8")
  _NOT_EAX = hex("f7d0")
  _OR_EAX_ECX = hex("09c8")
  _POP = hex("58")
  _PUSH = hex("50")
  _RET = hex("c3")
  _SAR_EAX_CL = hex("d3f8")
  _SET_IF = hex("0f90")
  _SHL_EAX_CL = hex("d3e0")
  _STORE = hex("89")
  _STORE_BYTE = hex("88")
  _SUB_EAX_ECX = hex("29c8")
  _SUB_ESP = hex("81ec")
  _SYSTEM_CALL = hex("cd80")
  _TEST_EAX = hex("85c0")
  _XOR_EAX_ECX = hex("31c8")
  _ZERO_EAX = hex("31c0")
  _EAX = 0
  _ECX = 1
  _EDX = 2
  _EBX = 3
  _EBP = 5
  _ESI = 6
  _BYTE_OFFSET = hex("40")
  _WORD_OFFSET = hex("80")
  _TWO_REGISTERS = hex("c0")
  _REGISTER_FIELD = 8
  _ABSOLUTE = 5
  _IF_EQUAL = 4
  _IF_NOT_EQUAL = 5
  _IF_LESS = 12
  _IF_GREATER_EQUAL = 13
  _IF_LESS_EQUAL = 14
  _IF_GREATER = 15
  _CODE_ADDRESS = hex("8048000")
  _DATA_ADDRESS = hex("9000000")
  _MEMORY_LIMIT = hex("20000000")
  _FILE_HEADER_SIZE = 52
  _SEGMENT_HEADER_SIZE = 32
  _SEGMENT_COUNT = 3
  _HEADERS_SIZE = 148
  _ELF_MAGIC = hex("464c457f")
  _LITTLE_ENDIAN_32_BITS = hex("10101")
  _ELF_VERSION = 1
  _EXECUTABLE_FILE = 2
  _MACHINE_I386 = 3
  _UPPER_HALF = hex("10000")
  _LOADED = 1
  _STACK_ACCESS = hex("6474e551")
  _READ_EXECUTE = 5
  _READ_WRITE = 6
  _PAGE_SIZE = 4096
  _DOUBLED = 256
  _WITH_EQUALS = 512
  _END_OF_FILE = 256
  _NAME = 257
  _NUMBER = 258
  _STRING = 259
  _ARROW = 260
  _AND_AND = _DOUBLED + _CHAR_ampersand
  _OR_OR = _DOUBLED + _CHAR_bar
  _INCREMENT = _DOUBLED + _CHAR_plus
  _DECREMENT = _DOUBLED + _CHAR_minus
  _SHIFT_LEFT = _DOUBLED + _CHAR_less
  _SHIFT_RIGHT = _DOUBLED + _CHAR_greater
  _FIRST_KEYWORD = 384
  _EQUAL = _WITH_EQUALS + _CHAR_equals
  _NOT_EQUAL = _WITH_EQUALS + _CHAR_exclamation
  _LESS_EQUAL = _WITH_EQUALS + _CHAR_less
  _GREATER_EQUAL = _WITH_EQUALS + _CHAR_greater
  _TOKEN_LIMIT = 1024
  _CONDITIONAL = 1
  _LOGICAL_OR = 2
  _LOGICAL_AND = 3
  _BIT_OR = 4
  _BIT_XOR = 5
  _BIT_AND = 6
  _EQUALITY = 7
  _ORDER = 8
  _SHIFT = 9
  _SUM = 10
  _PRODUCT = 11
  _INCLUDE_LIMIT = 8
  _CHUNK_SIZE = 256
  _PATH_LIMIT = 4096
  _NAME_LIMIT = 4096
  _TEXT_LIMIT = 65536
  _BUCKETS = 512
  _HASH_FACTOR = 5
  _MARK_START = hex("ef")
  _MARK_MIDDLE = hex("bb")
  _MARK_END = hex("bf")
  _LARGEST_INT = hex("7fffffff")
  _BREAK = _FIRST_KEYWORD
  _ELSE = 386
  _FOR = 387
  _IF = 388
  _RETURN = 389
  _WHILE = 390
  _VOID = 391
  _STRUCT = 392
  _CHAR = 393
  _INT = 394
  _ENUM = 395
  _TYPE_LIMIT = 1024
  _MEMBER_LIMIT = 1024
  _ARRAY = 1
  _POINTER = _ENUM + 1
  _UNDECLARED = 0
  _FUNCTION = 1
  _CONSTANT = 2
  _IN_FLAGS = 3
  _GLOBAL = _ABSOLUTE
  _AT_EAX = _WORD_OFFSET + _EAX
  _AT_EBX = _WORD_OFFSET + _EBX
  _LOCAL = _WORD_OFFSET + _EBP
  _IN_EAX = _TWO_REGISTERS + _EAX
  _ADD_TO = hex("81")
  _IMUL_ECX_BY = hex("69c9")
  _RET_AND_DROP = hex("c2")
  _DECLARATION_TOKEN_LIMIT = 10000
  _PARAMETER_LIMIT = 63
  _MAIN_PARAMETERS = 2
  _TRANSFER_PARAMETERS = 3
  _OPEN_PARAMETERS = 3
  _MOV_ECX_ESP = hex("89e1")
  _SOURCE_ARGUMENT = 1
  _OPTION_ARGUMENT = 2
  _OUTPUT_ARGUMENT = 3
  _ARGUMENT_COUNT = 4
  _FREE_MEMORY = hex("78000000")
}

function _set_globals() {
  _output_path = 0
  _source_path = 0
  _line = 0
  _code_size = 0
  _source = 0
  _include_depth = 0
  _cursor = 0
  _chunk_end = 0
  _character = 0
  _token = 0
  _token_number = 0
  _token_name = 0
  _token_text = 0
  _text_end = 0
  _tokens_left = 0
  _name_count = 0
  _type_count = 0
  _member_count = 0
  _void_type = 0
  _char_type = 0
  _int_type = 0
  _last_declared = 0
  _operand_place = 0
  _operand_offset = 0
  _operand_type = 0
  _frame_size = 0
  _parameter_count = 0
  _loop_start = 0
  _breaks = 0
  _globals_size = 0
}

function _lay_out_memory() {
  _TEXT_0123456789 = host_place_text("0123456789")
  _TEXT_colon = host_place_text(":")
  _TEXT_error = host_place_text(": error: ")
  _TEXT_newline = host_place_text("\n")
  _TEXT_empty = host_place_text("")
  _TEXT_the_output_is_named_like_a_source = host_place_text("the output is named like a source")
  _TEXT_the_program_is_too_large = host_place_text("the program is too large")
  _TEXT_cannot_write = host_place_text("cannot write ")
  _TEXT_cannot_read_the_file = host_place_text("cannot read the file")
  _TEXT_includes_nest_too_deeply = host_place_text("includes nest too deeply")
  _TEXT_the_path_is_too_long = host_place_text("the path is too long")
  _TEXT_cannot_open = host_place_text("cannot open ")
  _TEXT_broken_byte_order_mark = host_place_text("broken byte order mark")
  _TEXT_too_much_text_in_names = host_place_text("too much text in names")
  _TEXT_too_many_names = host_place_text("too many names")
  _TEXT_the_number_is_not_a_plain_int = host_place_text("the number is not a plain int")
  _TEXT_a_literal_holds_only_printable = host_place_text("a literal holds only printable ASCII")
  _TEXT_this_escape_is_outside_the_subset = host_place_text("this escape is outside the subset")
  _TEXT_a_line_splice_could_end_this = host_place_text("a line splice could end this comment")
  _TEXT_unterminated_comment = host_place_text("unterminated comment")
  _TEXT_the_declaration_is_too_long = host_place_text("the declaration is too long")
  _TEXT_expected_one_character_between = host_place_text("expected one character between quotes")
  _TEXT_the_string_is_too_long = host_place_text("the string is too long")
  _TEXT_expected = host_place_text("expected ")
  _TEXT_expected_a_name = host_place_text("expected a name")
  _TEXT_break_continue_else_for_if_return = \
      host_place_text("break continue else for if return while void struct char int enum ")
  _TEXT_too_many_types = host_place_text("too many types")
  _TEXT_the_type_has_no_size = host_place_text("the type has no size")
  _TEXT_the_variables_are_too_large = host_place_text("the variables are too large")
  _TEXT_already_declared = host_place_text("already declared: ")
  _TEXT_the_array_size_is_out_of_range = host_place_text("the array size is out of range")
  _TEXT_already_defined_struct = host_place_text("already defined: struct ")
  _TEXT_too_many_members = host_place_text("too many members")
  _TEXT_expected_a_type_of_the_subset = host_place_text("expected a type of the subset")
  _TEXT_void_and_whole_structs_are_not = host_place_text("void and whole structs are not values")
  _TEXT_expected_an_object = host_place_text("expected an object")
  _TEXT_only_a_scalar_can_be_assigned = host_place_text("only a scalar can be assigned")
  _TEXT_expected_a_pointer = host_place_text("expected a pointer")
  _TEXT_the_pointer_must_be_the_left = host_place_text("the pointer must be the left operand")
  _TEXT_wrong_number_of_arguments_for = host_place_text("wrong number of arguments for ")
  _TEXT_undeclared_or_outside_the_subset = host_place_text("undeclared, or outside the subset: ")
  _TEXT_expected_an_expression_of_the = host_place_text("expected an expression of the subset")
  _TEXT_no_such_member = host_place_text("no such member: ")
  _TEXT_only_an_int_or_a_pointer_can_be = host_place_text("only an int or a pointer can be stepped")
  _TEXT_expected_a_constant = host_place_text("expected a constant")
  _TEXT_expected_an_assignment_operator = host_place_text("expected an assignment operator")
  _TEXT_misplaced = host_place_text("misplaced ")
  _TEXT_too_many_parameters = host_place_text("too many parameters")
  _TEXT_an_enum_is_defined_among_the = host_place_text("an enum is defined among the parameters")
  _TEXT_the_result_must_be_void_int_or_a = \
      host_place_text("the result must be void, int or a pointer")
  _TEXT_declared_with_other_parameters = host_place_text("declared with other parameters: ")
  _TEXT_already_defined = host_place_text("already defined: ")
  _TEXT_include = host_place_text("include")
  _TEXT_the_only_directive_is_include_file = \
      host_place_text("the only directive is #include \"file\"")
  _TEXT_exit = host_place_text("exit ")
  _TEXT_read = host_place_text("read ")
  _TEXT_write = host_place_text("write ")
  _TEXT_open = host_place_text("open ")
  _TEXT_close = host_place_text("close ")
  _TEXT_o = host_place_text("-o")
  _TEXT_usage_germ_min_FILE_o_OUT = host_place_text("usage: germ-min FILE -o OUT\n")
  _TEXT_main = host_place_text("main ")
  _TEXT_never_defined = host_place_text("never defined: ")
  _TEXT_main_takes_two_parameters_or_none = host_place_text("main takes two parameters or none")
  _arguments = host_place(_ARGUMENT_COUNT * _SIZEOF_pointer)
  _digit_rank = host_place((_END_OF_FILE + 1) * _SIZEOF_int)
  _buckets = host_place(_BUCKETS * _SIZEOF_Bucket)
  _precedence = host_place(_TOKEN_LIMIT * _SIZEOF_int)
  _encoding = host_place(_TOKEN_LIMIT * _SIZEOF_int)
  _members = host_place(_MEMBER_LIMIT * _SIZEOF_Member)
  _types = host_place(_TYPE_LIMIT * _SIZEOF_Type)
  _sources = host_place((_INCLUDE_LIMIT + 1) * _SIZEOF_Source)
  _texts = host_place(_TEXT_LIMIT)
  _names = host_place(_NAME_LIMIT * _SIZEOF_Name)
  _code = host_place(_CODE_LIMIT + _LONGEST_INSTRUCTION)
}

function _run_program() {
  _define_constants()
  _set_globals()
  _lay_out_memory()
  __start()
}

# ---- runtime ----
function wrap(x) {
  x %= 4294967296 # 2^32; a word is at least -2^31 and below 2^31
  return x > 2147483647 ? x - 4294967296 : x < -2147483648 ? x + 4294967296 : x
}

function unsigned(x) {
  return x < 0 ? x + 4294967296 : x # 2^32
}

function divisor(x) {
  return x ? x : host_fail("division by zero")
}

# Powers of two, for counts below 64, which are taken modulo 32. An unset variable is "" as a
# subscript, and zero may have a sign.
BEGIN {
  Power[0] = Power[""] = Power["-0"] = 1
  for (I = 1; I < 64; I++) Power[I] = I == 32 ? 1 : Power[I - 1] * 2
}

# Their inverses.
BEGIN {
  for (I in Power) Inverse[I] = 1 / Power[I]
}

# Rounds down, where int() alone would round towards zero.
function shift_right(x, count) {
  return x < 0 ? -1 - int((-1 - x) * Inverse[count]) : int(x * Inverse[count])
}

# Enters two bytes, each below 256, in the table And. It holds each result plus one.
function and_entry(a, b,  result, bit) {
  result = 1
  for (bit = 1; bit < 256; bit *= 2) {
    if (int(a / bit) % 2 && int(b / bit) % 2) result += bit
  }
  return And[a * 256 + b] = result
}

# Makes both unsigned by adding 2^32, combines them as digits of base 256, and restores the sign
# from 2^31 on.
function bit_and(a, b) {
  if (a < 0) a += 4294967296
  if (b < 0) b += 4294967296
  Bits = 0
  for (Scale = 1; a && b; Scale *= 256) {
    LowA = a - 256 * (HighA = int(a / 256))
    LowB = b - 256 * (HighB = int(b / 256))
    if (!(Entry = And[LowA * 256 + LowB])) Entry = and_entry(LowA, LowB)
    Bits += (Entry - 1) * Scale
    a = HighA
    b = HighB
  }
  return Bits > 2147483647 ? Bits - 4294967296 : Bits
}

function bit_xor(a, b) {
  return a + b - 2 * bit_and(a, b)
}

# What brings each of a word's 4 bytes down to the lowest place. A byte has 256 values.
BEGIN {
  for (I = 0; I < 4; I++) Down[I] = I ? Down[I - 1] / 256 : 1
}

# Adding 2^32 makes a word positive, and changes none of its bytes.
function byte(address) {
  return int((M[K = int(address / 4)] + 4294967296) * Down[address - K * 4]) % 256
}

# Adding 2^32 makes a word positive. A byte of 128 or more is negative.
function signed_byte(address) {
  return int((M[K = int(address / 4)] + 4294967296) * Down[address - K * 4] + 128) % 256 - 128
}

# Adds the difference between the new byte and the old, then wraps the word: 4294967296 is 2^32, and
# 2147483648 is 2^31. For speed, `address` is reused for the byte's entry in Down.
function store_byte(address, value) {
  address = Down[address - 4 * (K = int(address / 4))]
  if (value < 0 || value > 255) value = (value + 4294967296) % 256
  value = M[K] + (value - int((M[K] + 4294967296) * address) % 256) / address
  M[K] = value > 2147483647 ? value - 4294967296 : value < -2147483648 ? value + 4294967296 : value
}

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

function host_fail(message) {
  fflush("/dev/stdout")
  print message >> "/dev/stderr"
  exit 134 # as after SIGABRT
}

# Not every awk reads hexadecimal numbers.
function hex(digits,  value, i) {
  for (i = 1; i <= length(digits); i++) {
    value = value * 16 + index("0123456789abcdef", substr(digits, i, 1)) - 1
  }
  return value
}

# The result may still have to be wrapped.
function shift_left(x, count) {
  return x * Power[count]
}

BEGIN { NextAddress = 1000 } # null plus a small offset is no object's address

function host_skip(bytes) {
  NextAddress += bytes
}

# Gives an object the next whole words: its size is rounded up to a multiple of 4.
function host_place(size,  address) {
  address = NextAddress
  host_skip(int((size + 3) / 4) * 4)
  return address
}

function host_place_text(text) {
  return host_place(store_text(NextAddress, text) - NextAddress)
}

function host_descend(cost) {
  DEPTH -= cost
  if (DEPTH < 0) host_fail("recursion too deep: compile with --frames-in-memory")
}

function host_ascend(cost) {
  DEPTH += cost
}

# ---- system.awk: germ's system calls, written by hand ----
# Outside commands: sh (only in busybox awk)
#
# A source is read whole when it is opened, and the codes of its bytes are added to Input. Those
# that germ has not yet taken lie after Taken[file], up to Last[file].
# This file uses Char, byte, store_byte, add_codes, store_text and text_at from the rest of the
# runtime. Where awk cannot go on, as when the output cannot be opened, it reports that itself.

BEGIN {
  FAILURE = -1
  OUTPUT_FILE = 1 # the descriptor of the one file that is written
  ERROR_FILE = 2
  LastFile = ERROR_FILE # so that no source gets either descriptor
  InputSize = 0

  # Records end in a byte that text does not have, so that a final newline can be seen.
  RS = "\001"

  # Only there does ERRNO start as a number.
  IsBusybox = ERRNO ~ /^0/
}

# awk takes names such as "-" and /inet/... for something other than a file.
function file_name_at(address,   name) {
  name = text_at(address)
  return (name ~ /^\// ? "/." : "./") name
}

function open_source(name,   file, record, status, records) {
  file = ++LastFile
  Taken[file] = InputSize
  while ((status = (getline record < name)) > 0) {
    if (records++) record = RS record
    InputSize = add_codes(record, Input, InputSize)
  }
  close(name)
  Last[file] = InputSize
  # original-awk takes a folder for an empty file. Only a folder has a "." in it.
  if (status == 0 && !records && (getline record < (name "/.")) == 0) return FAILURE
  return status < 0 ? FAILURE : file
}

# `flags` is 0 to read, and otherwise creates or empties the file. awk cannot set its mode.
function system_open(path, flags, mode) {
  if (flags == 0) return open_source(file_name_at(path))
  OutputName = file_name_at(path)
  printf "" > OutputName
  return OUTPUT_FILE
}

function system_read(file, address, count,   from, i) {
  from = Taken[file]
  if (count > Last[file] - from) count = Last[file] - from
  for (i = 0; i < count; i++) store_byte(address + i, Input[from + i + 1])
  Taken[file] += count
  return count
}

# Not every awk's strings can hold a NUL, and %c may turn a byte above 127 into several.
function system_write(file, address, count,   name, i, code) {
  name = file == ERROR_FILE ? "/dev/stderr" : OutputName
  for (i = 0; i < count; i++) {
    code = byte(address + i)
    if (code) printf "%s", Char[code] >> name
    else printf "%c", 0 >> name
  }
  return count
}

# busybox awk takes no notice of a failed write, but closing a failed command shows the last errno.
# These are Linux's EIO, EBADF, EFBIG, ENOSPC, EPIPE and EDQUOT.
function busybox_lost_output() {
  "exit 1" | getline
  close("exit 1")
  return ERRNO ~ /^(5|9|27|28|32|122)$/
}

function system_close(file) {
  if (file != OUTPUT_FILE) return 0
  if (close(OutputName) != 0) return FAILURE
  return IsBusybox && busybox_lost_output() ? FAILURE : 0
}

function system_exit(status) {
  exit status
}

function system_argument_count() {
  return ARGC
}

function system_store_argument(number, address) {
  return store_text(address, ARGV[number])
}
BEGIN {
  DEPTH = ("version" in PROCINFO) ? 300000 : 860 # the budget for recursion: gawk's, or mawk's
}
# ---- end of runtime ----
BEGIN {
  _run_program()
}
