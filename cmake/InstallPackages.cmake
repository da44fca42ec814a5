# Runs `npm ci` when the lock file differs from the one installed. Every preset shares web/node_modules.
file(LOCK ${WEB}/../build/npm.lock)
file(SHA256 ${WEB}/package-lock.json wanted)
set(stamp ${WEB}/node_modules/.installed-${wanted})
if(NOT EXISTS ${stamp})
  execute_process(COMMAND ${NPM} ci --no-audit --no-fund WORKING_DIRECTORY ${WEB} COMMAND_ERROR_IS_FATAL ANY)
  file(TOUCH ${stamp})
endif()
