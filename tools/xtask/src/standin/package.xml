<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<r:repository xmlns:r="http://schemas.android.com/repository/android/common/02"
    xmlns:s="http://schemas.android.com/sdk/android/repo/repository2/03"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
    <localPackage path="platforms;android-{api}">
        <type-details xsi:type="s:platformDetailsType">
            <api-level>{api}</api-level>
            <codename />
            <base-extension>true</base-extension>
            <layoutlib api="15" />
        </type-details>
        <revision><major>1</major></revision>
        <display-name>Android {api}</display-name>
    </localPackage>
</r:repository>
