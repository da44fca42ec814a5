# The npm packages, and the font subsets that both the site and the native tests draw with.
find_program(KAVICS_NPM npm REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(web ${PROJECT_SOURCE_DIR}/web)
set(npm_run ${KAVICS_NPM} --prefix ${web} run --silent)

add_custom_target(node_modules
  COMMAND ${CMAKE_COMMAND} -DNPM=${KAVICS_NPM} -DWEB=${web} -P ${PROJECT_SOURCE_DIR}/cmake/InstallPackages.cmake
  COMMENT "Checking the npm packages" VERBATIM)

file(GLOB_RECURSE locale_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/text/locales/*.txt)
set(font_folder ${PROJECT_BINARY_DIR}/fonts)
add_custom_command(OUTPUT ${font_folder}/regular.ttf ${font_folder}/bold.ttf
  COMMAND ${npm_run} fonts ${font_folder}
  DEPENDS ${locale_files} ${web}/build/fonts.ts ${web}/package-lock.json
  COMMENT "Cutting the fonts down to the letters in use" VERBATIM)
add_custom_target(fonts DEPENDS ${font_folder}/regular.ttf)
add_dependencies(fonts node_modules)
