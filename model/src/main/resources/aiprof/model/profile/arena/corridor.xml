<?xml version="1.0" encoding="utf-8"?>
<Arena>
    <Version>1</Version>
    <Description>A long, narrow hall with two crates and two buttresses. There is little room to dodge or to surround anyone.</Description>
    <Size>320 50</Size>
    <Obstacles>
        <Wall From="-40 -25" To="-30 -12" />
        <Wall From="30 12" To="40 25" />
        <Cover From="-82 10" To="-74 25" />
        <Cover From="74 -25" To="82 -10" />
    </Obstacles>
    <Spawns>
        <Spawn End="A" At="-100 0" />
        <Spawn End="B" At="100 0" />
    </Spawns>
    <Patrols>
        <Patrol>
            <Id>1</Id>
            <Waypoints>
                <Waypoint At="-130 0" Wait="120" />
                <Waypoint At="130 0" Wait="120" />
            </Waypoints>
        </Patrol>
    </Patrols>
</Arena>