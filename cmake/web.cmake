# The game as a module for web/worker.js, which gives it its files, its canvas and its events.
set(exports main malloc free inflate_block on_frame on_key on_pointer on_look on_wheel on_sticks
            on_unplug on_window on_label on_close)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)
set(library ${PROJECT_SOURCE_DIR}/web/bridge.js)
target_link_options(blindside PRIVATE
  -fwasm-exceptions -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sINVOKE_RUN=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
  -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=FS,GL,HEAPU8,callMain,ccall
  -lGLEW --js-library=${library})
set_target_properties(blindside PROPERTIES LINK_DEPENDS ${library})
