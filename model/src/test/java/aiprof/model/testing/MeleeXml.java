package aiprof.model.testing;

import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.profile.game.MoveType;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Short ways to write melee profiles and animations in tests. */
public final class MeleeXml {
    private MeleeXml() {}

    /** A profile from its settings and its three lists. */
    public static String profile(String settings, String attacks, String evades, String maneuvers) {
        return "<Oni><Objects><MELE><OSD><MeleeId>1</MeleeId><Name>Test</Name>" + settings + "<Attacks>" + attacks
                + "</Attacks><Evades>" + evades + "</Evades><Maneuvers>" + maneuvers
                + "</Maneuvers></OSD></MELE></Objects></Oni>";
    }

    public static String technique(int weight, String moves) {
        return technique(weight, "", 0, moves);
    }

    /** Moves are written as in {@code CloseForward 0 20 4, P, PP}. One whose type is ambiguous names its tag: {@code Evade:JumpBack}. */
    public static String technique(int weight, String flags, int repeatDelay, String moves) {
        String elements = Arrays.stream(moves.split(", "))
                .filter(move -> !move.isEmpty())
                .map(MeleeXml::move)
                .collect(Collectors.joining());
        return "<Technique><Name>T</Name><Flags>" + flags + "</Flags><Weight>" + weight
                + "</Weight><Importance>10</Importance><RepeatDelay>" + repeatDelay + "</RepeatDelay><Moves>" + elements
                + "</Moves></Technique>";
    }

    private static String move(String text) {
        String[] words = text.split(" ");
        MoveType type = MeleeMoveMetadata.all().stream()
                .map(MeleeMoveMetadata::type)
                .filter(known ->
                        words[0].equals(known.name()) || words[0].equals(known.category() + ":" + known.name()))
                .findFirst()
                .orElseThrow();
        StringBuilder element = new StringBuilder("<" + type.category() + " Type=\"" + type.name() + "\"");
        for (int index = 0; index < type.parameters().size(); index++) {
            element.append(" " + type.parameters().get(index) + "=\"" + words[index + 1] + "\"");
        }
        return element + " />";
    }

    /** An animation set. Each member is a name without its tag, and has weight 100 unless it ends in {@code *WEIGHT}. */
    public static String set(String parent, String... members) {
        String entries = Arrays.stream(members)
                .map(member -> (member + "*100").split("\\*"))
                .map(parts -> "<TRACAnimation><Weight>" + parts[1] + "</Weight><Animation>TRAM" + parts[0]
                        + "</Animation></TRACAnimation>")
                .collect(Collectors.joining());
        return "<Oni><TRAC id=\"0\"><ParentCollection>" + parent + "</ParentCollection><Animations>" + entries
                + "</Animations></TRAC></Oni>";
    }

    /** An animation that ends standing. The rest follows its lookup keys. */
    public static String animation(String type, String from, String variant, String shortcut, String rest) {
        String shortcuts = shortcut.isEmpty()
                ? ""
                : "<Shortcut><FromState>" + shortcut
                        + "</FromState><Length>4</Length><ReplaceAtomic>no</ReplaceAtomic></Shortcut>";
        return "<Oni><Animation><Lookup><Type>" + type + "</Type><AimingType>" + type + "</AimingType><FromState>"
                + from + "</FromState><ToState>Standing</ToState><Varient>" + variant
                + "</Varient><FirstLevel>0</FirstLevel><Shortcuts>" + shortcuts + "</Shortcuts></Lookup>" + rest
                + "</Animation></Oni>";
    }

    /** Frames that share a travel evenly, at one height. */
    public static String frames(int count, double left, double forward, double height) {
        return "<Velocities>" + ("<Velocity>" + left / count + " " + forward / count + "</Velocity>").repeat(count)
                + "</Velocities><Positions>"
                + ("<Position><Height>" + height + "</Height><YOffset>0</YOffset></Position>").repeat(count)
                + "</Positions>";
    }

    /** A blow of 10 damage that is active for two frames, at heights from 9 to 15. */
    public static String blow(
            int start, String flags, int hitStun, int blockStun, int stagger, int degrees, double length) {
        String extent = "<Extent><Angle>" + degrees + "</Angle><Length>" + length
                + "</Length><MinY>9</MinY><MaxY>15</MaxY></Extent>";
        return "<Attack><Start>" + start + "</Start><End>" + (start + 1) + "</End><Bones>LeftFist</Bones><Flags>"
                + flags
                + "</Flags><Knockback>4</Knockback><HitPoints>10</HitPoints><HitType>HitBody</HitType><HitLength>"
                + hitStun + "</HitLength><StunLength>" + blockStun + "</StunLength><StaggerLength>" + stagger
                + "</StaggerLength><Extents>" + extent + extent + "</Extents></Attack>";
    }

    /** The blows of an animation, with a ring that has one ray. */
    public static String attack(String blows, int degrees, double reach) {
        String ring = IntStream.range(0, 36)
                .mapToObj(ray -> "<Length>" + (ray * 10 == degrees ? reach : 0) + "</Length>")
                .collect(Collectors.joining());
        return "<Attacks>" + blows + "</Attacks><AttackRing>" + ring + "</AttackRing>";
    }
}
