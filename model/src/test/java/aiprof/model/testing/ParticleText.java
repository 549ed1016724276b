package aiprof.model.testing;

import aiprof.model.field.Field;
import aiprof.model.profile.ProfileKind;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a particle class from short phrases. An action or mode is its name and then its values, as in {@code Bounce 0.6}. */
public final class ParticleText {
    private final String name;
    private final StringBuilder options = new StringBuilder("<AIDodgeRadius>0</AIDodgeRadius>");
    private final StringBuilder variables = new StringBuilder();
    private final StringBuilder emitters = new StringBuilder();
    private final StringBuilder events = new StringBuilder();
    private String attractor = "";

    private ParticleText(String name) {
        this.name = name;
    }

    public static ParticleText named(String name) {
        return new ParticleText(name);
    }

    /** One that flies straight, and collides with walls and characters. */
    public static ParticleText flying(String name, String... updates) {
        return named(name)
                .option("CollideWithWalls", true)
                .option("CollideWithChars", true)
                .on(
                        "Update",
                        Stream.concat(Stream.of("MoveLine"), Stream.of(updates)).toArray(String[]::new));
    }

    /** One that flies straight, hurts what it hits and dies there. */
    public static ParticleText bullet(String name, int damage, String... updates) {
        return flying(name, updates).on("HitCharacter", "DamageChar " + damage + " 0 0 0 1 0", "Die");
    }

    public ParticleText option(String tag, Object value) {
        options.append(element(tag, value));
        return this;
    }

    public ParticleText variable(String variable, Object value) {
        variables.append("<Float Name='%s'>%s</Float>".formatted(variable, value));
        return this;
    }

    /** Each further setting is its tag and then its value. */
    public ParticleText attractor(String target, String... settings) {
        attractor = element("Attractor", element("Target", target) + settings(settings, Map.of()));
        return this;
    }

    /** Each setting is its tag and then its value. By default a burst is one child, straight ahead. */
    public ParticleText emitter(String child, double speed, String... settings) {
        Map<String, String> defaults = Map.of(
                "Probability", "1",
                "Copies", "1",
                "Rate", "Instant",
                "Direction", "Straight",
                "Speed", "Uniform " + speed,
                "Orientation", "Velocity",
                "OrientationUp", "WorldPosY");
        emitters.append(element("Emitter", element("Class", child) + settings(settings, defaults)));
        return this;
    }

    public ParticleText on(String event, String... actions) {
        Field list = field(field(ProfileKind.PAR3.table(), "Events"), event);
        events.append(element(
                event, Stream.of(actions).map(action -> call(list, action)).collect(Collectors.joining())));
        return this;
    }

    /** The paths and texts of some classes, as {@link Workspaces} takes them. */
    public static String[] files(ParticleText... classes) {
        return Stream.of(classes)
                .flatMap(text -> Stream.of("BINA3RAP" + text.name + ".xml", text.toString()))
                .toArray(String[]::new);
    }

    @Override
    public String toString() {
        String properties = element("HasAttachmentMatrix", true)
                + element("HasAttractor", !attractor.isEmpty())
                + element("HasCollisionCache", true);
        return element(
                "Oni",
                element(
                        "Particle",
                        element("Options", options)
                                + element("Properties", properties)
                                + attractor
                                + element("Variables", variables)
                                + element("Emitters", emitters)
                                + element("Events", events)));
    }

    private static String settings(String[] settings, Map<String, String> defaults) {
        Map<String, String> values = new TreeMap<>(defaults);
        for (String setting : settings) {
            values.put(setting.substring(0, setting.indexOf(' ')), setting.substring(setting.indexOf(' ') + 1));
        }
        Field emitter = field(ProfileKind.PAR3.table(), "Emitters").children().get(0);
        StringBuilder text = new StringBuilder();
        values.forEach((tag, value) -> text.append(element(
                tag,
                Set.of("Rate", "Position", "Direction", "Speed").contains(tag)
                        ? call(field(emitter, tag), value)
                        : value)));
        return text.toString();
    }

    /** A value such as {@code 1..5} is a random range. */
    private static String call(Field list, String phrase) {
        String[] words = phrase.split(" ", -1);
        StringBuilder parameters = new StringBuilder();
        for (int index = 1; index < words.length; index++) {
            parameters.append(element(
                    field(list, words[0]).children().get(index - 1).tag(),
                    words[index].replaceAll("(.+)\\.\\.(.+)", "<Random Min='$1' Max='$2' />")));
        }
        return element(words[0], parameters);
    }

    private static Field field(Field parent, String tag) {
        return Objects.requireNonNull(parent.child(tag), tag);
    }

    private static String element(String tag, Object content) {
        return content.toString().isEmpty() ? "<" + tag + " />" : "<" + tag + ">" + content + "</" + tag + ">";
    }
}
