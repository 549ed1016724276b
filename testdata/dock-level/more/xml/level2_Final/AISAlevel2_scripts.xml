<?xml version="1.0" encoding="utf-8"?>
<Oni>
    <AISA id="0">
        <Characters>
            <AISACharacter>
                <Name>night_watch</Name>
                <ScriptId>1000</ScriptId>
                <FlagId>100</FlagId>
                <Flags>AI</Flags>
                <Team>Syndicate</Team>
                <Class>ONCCdock_guard</Class>
                <Scripts>
                    <Spawn></Spawn>
                    <Die></Die>
                    <Combat></Combat>
                    <Alarm></Alarm>
                    <Hurt></Hurt>
                    <Defeated></Defeated>
                    <OutOfAmmo></OutOfAmmo>
                    <NoPath></NoPath>
                </Scripts>
                <WeaponClass>ONWCdk_pistol</WeaponClass>
                <Ammo>0</Ammo>
            </AISACharacter>
        </Characters>
    </AISA>
</Oni>