<?xml version="1.0" encoding="utf-8"?>
<!-- The same as backup_rules.xml, for Android 12 and later. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="root" path="session.json" />
        <exclude domain="root" path="session.new.json" />
        <exclude domain="root" path="invitations.json" />
        <exclude domain="root" path="invitations.new.json" />
        <exclude domain="root" path="invitations.damaged.json" />
        <exclude domain="root" path="sign-ins" />
        <exclude domain="root" path="app_webview" />
    </cloud-backup>
    <device-transfer>
        <exclude domain="root" path="session.json" />
        <exclude domain="root" path="session.new.json" />
        <exclude domain="root" path="invitations.json" />
        <exclude domain="root" path="invitations.new.json" />
        <exclude domain="root" path="invitations.damaged.json" />
        <exclude domain="root" path="sign-ins" />
        <exclude domain="root" path="app_webview" />
    </device-transfer>
</data-extraction-rules>
