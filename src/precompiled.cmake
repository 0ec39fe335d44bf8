# Parsing Qt and the standard library is most of a small file's compile time, so a few sets of
# their headers are compiled once and shared between targets. None of our own headers is in them.
option(LIFEWRIGHT_PRECOMPILE "Precompile the headers of Qt and the standard library" ON)

set(standard_headers algorithm array atomic bit chrono cmath deque functional map memory mutex
    numeric optional span string unordered_map unordered_set variant vector)
set(qtcore_headers QAbstractItemModel QCoreApplication QDateTime QDir QHash QObject QPointer
    QRegularExpression QSettings QTimer)
set(widgets_headers QAction QApplication QBoxLayout QComboBox QDialog QDialogButtonBox
    QGraphicsView QHeaderView QKeyEvent QLabel QLineEdit QMainWindow QMenu QPainter QPushButton
    QSpinBox QToolButton)

# Defines the set NAME. Its users are compiled with its OPTIONS, since the compiler insists on that.
function(lifewright_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 set "" "" "LINK;OPTIONS;HEADERS")
    set(source ${CMAKE_CURRENT_BINARY_DIR}/headers_${name}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(headers_${name} OBJECT EXCLUDE_FROM_ALL ${source})
    set_target_properties(headers_${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(headers_${name} PRIVATE ${set_LINK})
    target_compile_options(headers_${name} PRIVATE ${set_OPTIONS} INTERFACE ${set_OPTIONS})
    list(TRANSFORM set_HEADERS REPLACE ".+" "<\\0>")
    target_precompile_headers(headers_${name} PRIVATE ${set_HEADERS})
endfunction()

# A program would get -fPIE, which does not match the -fPIC of the headers.
function(lifewright_use_headers target name)
    target_compile_options(${target} PRIVATE -fPIC
                           $<TARGET_PROPERTY:headers_${name},INTERFACE_COMPILE_OPTIONS>)
    if(LIFEWRIGHT_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM headers_${name})
    endif()
endfunction()
