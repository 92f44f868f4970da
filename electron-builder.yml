appId: dev.toolclass.console
artifactName: toolclass-console-${version}-${os}-${arch}.${ext}
icon: renderer/public/icon.png

files:
  - out
  - examples/shop
  - '!examples/shop/target'
  - LICENSE
  # The package depends on Electron so that `toolclass` can launch it; an app is Electron already.
  - '!node_modules/{electron,@electron,@electron-internal,@types}/**'
  - '!node_modules/better-sqlite3/{deps,src}/**'
  # Only the grammar's wasm file is used.
  - '!node_modules/tree-sitter-java/{prebuilds,src}/**'

# The worker, the wasm files, the SQLite driver and the example stay plain files, read as in a checkout.
asar: false
# The SQLite driver ships Node-API binaries, which need no rebuild.
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

mac:
  category: public.app-category.developer-tools
  target: dmg
win:
  target: nsis
linux:
  category: Development
  executableName: toolclass-console
  target: AppImage
