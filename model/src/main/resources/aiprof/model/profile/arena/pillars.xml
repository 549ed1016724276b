<?xml version="1.0" encoding="utf-8"?>
<Arena>
    <Version>1</Version>
    <Description>A square hall of pillars and low walls. Lines of fire come and go with every few steps.</Description>
    <Size>300 300</Size>
    <Obstacles>
        <Wall From="-85 -85" To="-65 -65" />
        <Wall From="-10 -100" To="10 -80" />
        <Wall From="65 -85" To="85 -65" />
        <Wall From="-55 25" To="-35 45" />
        <Wall From="35 -45" To="55 -25" />
        <Wall From="-8 -8" To="8 8" />
        <Wall From="-85 65" To="-65 85" />
        <Wall From="-10 80" To="10 100" />
        <Wall From="65 65" To="85 85" />
        <Cover From="-88 -36" To="-82 -12" />
        <Cover From="82 12" To="88 36" />
    </Obstacles>
    <Spawns>
        <Spawn End="A" At="-105 0" />
        <Spawn End="B" At="105 0" />
    </Spawns>
    <Patrols>
        <Patrol>
            <Id>1</Id>
            <Waypoints>
                <Waypoint At="-115 -115" Wait="60" />
                <Waypoint At="115 -115" Wait="60" />
                <Waypoint At="115 115" Wait="60" />
                <Waypoint At="-115 115" Wait="60" />
            </Waypoints>
        </Patrol>
    </Patrols>
</Arena>