<?xml version="1.0" encoding="utf-8"?>
<!-- Up to Android 11. Backups take the saves, and leave the sign-in, the seats and the webview's data. -->
<full-backup-content>
    <exclude domain="root" path="session.json" />
    <exclude domain="root" path="session.new.json" />
    <exclude domain="root" path="invitations.json" />
    <exclude domain="root" path="invitations.new.json" />
    <exclude domain="root" path="invitations.damaged.json" />
    <exclude domain="root" path="sign-ins" />
    <exclude domain="root" path="app_webview" />
</full-backup-content>
