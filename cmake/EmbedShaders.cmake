# Writes every file of FOLDER into OUTPUT as a C++ table, without comments or indentation.
file(GLOB files ${FOLDER}/*)
set(rows "")
foreach(path IN LISTS files)
  get_filename_component(name ${path} NAME)
  file(READ ${path} text)
  string(REGEX REPLACE "//[^\n]*" "" text "${text}")
  string(REGEX REPLACE " *\n[ \n]*" "\n" text "${text}")
  string(APPEND rows "  if (file == \"${name}\") return R\"glsl(${text})glsl\";\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"gfx/shader_source.h\"\n\n"
  "const char* kavics::shader_source(std::string_view file) {\n${rows}  return nullptr;\n}\n")
