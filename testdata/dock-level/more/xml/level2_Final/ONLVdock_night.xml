<?xml version="1.0" encoding="utf-8"?>
<Oni>
    <ONLV id="0">
        <Name>dock_night</Name>
        <Environment>AKEVdock_night</Environment>
        <Objects>#2</Objects>
        <SkyBox></SkyBox>
        <Characters>AISAlevel2_scripts</Characters>
        <ObjectQuadMap>#4</ObjectQuadMap>
        <Particles></Particles>
        <Corpses></Corpses>
    </ONLV>
    <OBOA id="2">
        <Objects />
    </OBOA>
    <ONOA id="4">
        <Elements>
            <ONOAElement>
                <ObjectId>1</ObjectId>
                <QuadList>#5</QuadList>
            </ONOAElement>
        </Elements>
    </ONOA>
    <IDXA id="5">
        <Indices>
            <Int32>1</Int32>
        </Indices>
    </IDXA>
</Oni>