<?xml version="1.0" encoding="utf-8"?>
<Oni>
    <CONS id="0">
        <Flags></Flags>
        <Position>0 0 0</Position>
        <Orientation>0 0 1</Orientation>
        <ConsoleGeometry></ConsoleGeometry>
        <ScreenGeometry></ScreenGeometry>
        <ScreenGunkFlags></ScreenGunkFlags>
        <InactiveTexture></InactiveTexture>
        <ActiveTexture></ActiveTexture>
        <UsedTexture></UsedTexture>
    </CONS>
</Oni>