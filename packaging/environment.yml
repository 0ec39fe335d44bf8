# All that Lifewright needs, from conda-forge. docs/install.md has the commands.
name: lifewright
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - binutils
  - cmake >=3.25
  - ninja
  - qt6-main >=6.4
  - libgl-devel
  - libhwy
  - xbyak
  - libboost-devel
  - zlib
  - libzip
  - giflib
  - cadical
  - python >=3.10
  - pybind11 >=2.10
  - numpy
  - parallel
  - font-ttf-dejavu-sans-mono
  - fonts-conda-forge
