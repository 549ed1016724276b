<?xml version="1.0" encoding="utf-8"?>
<Arena>
    <Version>1</Version>
    <Description>A roof with a fall on every side and an open skylight. Throws and knockback can end a fight at once.</Description>
    <Size>280 160</Size>
    <Obstacles>
        <Drop From="-140 -80" To="140 -50" />
        <Drop From="-140 50" To="140 80" />
        <Drop From="-140 -50" To="-115 50" />
        <Drop From="115 -50" To="140 50" />
        <!-- The skylight -->
        <Drop From="-10 14" To="10 30" />
        <!-- The stairwell and two vents -->
        <Wall From="-12 -50" To="12 -30" />
        <Cover From="-46 -26" To="-36 -14" />
        <Cover From="36 -26" To="46 -14" />
    </Obstacles>
    <Spawns>
        <Spawn End="A" At="-55 0" />
        <Spawn End="B" At="55 0" />
    </Spawns>
</Arena>