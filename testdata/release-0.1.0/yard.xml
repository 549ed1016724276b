<?xml version="1.0" encoding="utf-8"?>
<Arena>
    <Version>1</Version>
    <Description>Shelves and crates, a spare gun and an alarm console at each end, and two back rooms where reinforcements wait.</Description>
    <Size>360 260</Size>
    <Obstacles>
        <!-- Shelves -->
        <Wall From="-90 45" To="-20 57" />
        <Wall From="20 45" To="90 57" />
        <Wall From="-90 -57" To="-20 -45" />
        <Wall From="20 -57" To="90 -45" />
        <Wall From="-6 -18" To="6 18" />
        <!-- The back rooms, each with a door on one side -->
        <Wall From="-40 95" To="40 100" />
        <Wall From="-40 100" To="-35 130" />
        <Wall From="-40 -100" To="40 -95" />
        <Wall From="35 -130" To="40 -100" />
        <!-- Crates -->
        <Cover From="-70 10" To="-58 30" />
        <Cover From="58 -30" To="70 -10" />
        <Cover From="-135 -70" To="-120 -55" />
        <Cover From="120 55" To="135 70" />
    </Obstacles>
    <Spawns>
        <Spawn End="A" At="-100 0" />
        <Spawn End="A" At="-115 -20" />
        <Spawn End="A" At="-115 20" />
        <Spawn End="B" At="100 0" />
        <Spawn End="B" At="115 20" />
        <Spawn End="B" At="115 -20" />
    </Spawns>
    <Guns>
        <Gun At="-140 -30" />
        <Gun At="140 30" />
    </Guns>
    <Consoles>
        <Console At="-170 80" />
        <Console At="170 -80" />
    </Consoles>
    <Patrols>
        <Patrol>
            <Id>1</Id>
            <Waypoints>
                <Waypoint At="-105 75" Wait="90" />
                <Waypoint At="105 75" />
                <Waypoint At="105 -75" Wait="90" />
                <Waypoint At="-105 -75" />
            </Waypoints>
        </Patrol>
    </Patrols>
    <Reinforcements>
        <Reinforcement At="-20 115" />
        <Reinforcement At="20 -115" />
    </Reinforcements>
</Arena>