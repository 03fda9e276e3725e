name: Gomoku
options:
  deploymentTarget:
    iOS: "17.0"
  developmentLanguage: en
packages:
  Kit:
    path: Kit
settings:
  base:
    SWIFT_VERSION: "5.0"
    MARKETING_VERSION: "0.1.0"
    CURRENT_PROJECT_VERSION: "1"
    TARGETED_DEVICE_FAMILY: "1,2"
targets:
  Gomoku:
    type: application
    platform: iOS
    sources:
      - App
      # The same sounds as on Android.
      - path: ../android/app/src/main/res/raw
        buildPhase: resources
    dependencies:
      - package: Kit
        product: GomokuViews
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: app.gomoku
        INFOPLIST_FILE: App/Info.plist
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
        ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME: AccentColor
    scheme:
      testTargets:
        - GomokuUITests
  GomokuUITests:
    type: bundle.ui-testing
    platform: iOS
    sources:
      - UITests
    dependencies:
      - target: Gomoku
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: app.gomoku.uitests
        GENERATE_INFOPLIST_FILE: true
