package aiprof.model.format.binary;

import aiprof.model.field.CodedEnum;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.ParticleDisplayType;
import aiprof.model.profile.game.ParticleFlag1;
import aiprof.model.profile.game.ParticleFlag2;
import aiprof.model.profile.particle.ParticleEmitter;
import aiprof.model.profile.particle.ParticleListItemTypes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stores a particle class: its fixed part, then its variables, its actions in the order of events, and its emitters. */
final class ParticleEncoder {
    private static final int SHORT_SIZE_AT = 8;
    private static final int VERSION_AT = 10;
    private static final int VERSION = 18;

    /** OniSplit writes this number after the three counts. */
    private static final int AFTER_COUNTS = 256;

    private final ByteOutput out = new ByteOutput();
    private final Map<Integer, Long> flagWords = new HashMap<>();

    private ParticleEncoder() {}

    static byte[] particle(FieldNode root) {
        ParticleEncoder encoder = new ParticleEncoder();
        ByteOutput out = encoder.out
                .tag(0, ProfileKind.PAR3.name())
                .extendTo(root.field().bytes());
        root.children().stream()
                .filter(section -> section.field().shape() == ElementContentKind.GROUP)
                .flatMap(section -> section.children().stream())
                .forEach(setting -> encoder.setting(setting, 0));
        encoder.flagWords.forEach((at, bits) -> out.number(at, Integer.BYTES, bits));
        encoder.counted(root.child("Variables")).forEach(encoder::variable);
        encoder.events(root.child("Events"));
        encoder.counted(root.child("Emitters")).forEach(encoder::emitter);
        int size = out.length() - SHORT_SIZE_AT;
        return out.int32(ByteBlock.TAG_BYTES, size)
                .number(SHORT_SIZE_AT, Short.BYTES, size)
                .number(VERSION_AT, Short.BYTES, VERSION)
                .number(root.child("Emitters").field().offset() + Short.BYTES, Short.BYTES, AFTER_COUNTS)
                .toBytes();
    }

    private List<FieldNode> counted(FieldNode list) {
        out.number(list.field().offset(), Short.BYTES, list.children().size());
        return list.children();
    }

    private void setting(FieldNode node, int start) {
        Field field = node.field();
        Object value = node.isPresent() ? Objects.requireNonNull(node.value(), node::path) : omitted(field);
        int at = start + field.offset();
        if (value == null) {
            return;
        }
        if (field.type().isAmount()) {
            ParticleValueCodec.write(out, at, field.type(), value);
        } else if (field.type() == ScalarType.SWITCH) {
            set(ParticleDecoder.flag(field.tag()), (Long) value);
        } else {
            switch (field.tag()) {
                case "DisplayType" -> displayType(node, (Long) value);
                case "DisableDetailLevel" -> set(ParticleFlag2.DisableLevel0, (Long) value);
                case "Probability" -> out.number(at, Short.BYTES, ParticleEmitter.storedProbability((Float) value));
                case "LinkTo" -> out.int32(at, linkTo(node.text()));
                default -> new BinaryFieldEncoder(out, link -> 0).scalar(node.withValue(value), at);
            }
        }
    }

    /** Null where the bytes stay zero. */
    private static @Nullable Object omitted(Field field) {
        String text = field.byDefault().isEmpty() && field.type().isAmount() ? "0" : field.byDefault();
        return text.isEmpty() ? null : ScalarParser.parse(field, text).value();
    }

    private void displayType(FieldNode node, long code) {
        if (code >= ParticleDisplayType.Geometry.ordinal()) {
            set(ParticleDecoder.flag(node.text()), 1);
        } else {
            set(ParticleFlag1.SpriteMode0, code);
        }
    }

    private void set(CodedEnum lowestBit, long value) {
        flagWords.merge(ParticleDecoder.wordOf(lowestBit), lowestBit.code() * value, (old, more) -> old | more);
    }

    private static int linkTo(String text) {
        return codeOf(ParticleDecoder.LINKS, text)
                .orElseGet(() -> Integer.parseInt(text.strip()) + ParticleDecoder.LINK_TO_FIRST_EMITTER);
    }

    private void variable(FieldNode variable) {
        int start = append(ParticleListItemTypes.VARIABLE_BYTES);
        out.text(start, variable.child("Name").text())
                .int32(
                        start + ParticleListItemTypes.NAME_BYTES,
                        codeOf(ParticleDecoder.VARIABLE_KINDS, variable.field().tag())
                                .orElseThrow());
        values(List.of(variable.child("Value")), start + ParticleDecoder.VARIABLE_VALUE_AT);
    }

    private void events(FieldNode events) {
        int count = 0;
        int rangeAt = events.field().offset();
        for (Field event : events.field().children()) {
            List<FieldNode> actions =
                    events.findChild(event.tag()).map(FieldNode::children).orElse(List.of());
            actions.forEach(this::action);
            out.number(rangeAt, Short.BYTES, count);
            count += actions.size();
            out.number(rangeAt + Short.BYTES, Short.BYTES, count);
            rangeAt += 2 * Short.BYTES;
        }
        out.number(ParticleDecoder.ACTION_COUNT_AT, Short.BYTES, count);
    }

    private void action(FieldNode action) {
        int start = append(ParticleListItemTypes.ACTION_BYTES);
        int outputs = ParticleListItemTypes.outputs("Action", action.field().tag());
        out.int32(start, codeOf("Action", action));
        for (FieldNode variable : action.children().subList(0, outputs)) {
            out.text(
                    start
                            + ParticleDecoder.ACTION_VARIABLES_AT
                            + variable.index() * ParticleDecoder.ACTION_VARIABLE_BYTES,
                    variable.text());
        }
        values(action.children().subList(outputs, action.children().size()), start + ParticleDecoder.ACTION_VALUES_AT);
    }

    private void emitter(FieldNode emitter) {
        int start = append(emitter.field().bytes());
        for (FieldNode node : emitter.children()) {
            if (node.field().shape() == ElementContentKind.SCALAR) {
                setting(node, start);
            }
            for (FieldNode mode : node.children()) {
                out.int32(start + node.field().offset(), codeOf(node.field().tag(), mode));
                values(mode.children(), start + ParticleDecoder.valuesAt(node.field()));
            }
        }
    }

    /** The slot of a parameter that is left out stays empty. */
    private void values(List<FieldNode> parameters, int start) {
        int at = start;
        for (FieldNode parameter : parameters) {
            if (parameter.isPresent()) {
                ParticleValueCodec.write(
                        out, at, parameter.field().type(), Objects.requireNonNull(parameter.value(), parameter::path));
            }
            at += ScalarType.AMOUNT.bytes();
        }
    }

    /** Adds zero bytes at the end, and returns where they start. */
    private int append(int size) {
        return out.extendTo(out.length() + size).length() - size;
    }

    private static int codeOf(String family, FieldNode call) {
        return Objects.requireNonNull(
                ParticleListItemTypes.codes(family).get(call.field().tag()));
    }

    private static Optional<Integer> codeOf(Map<Integer, String> names, String name) {
        return names.keySet().stream()
                .filter(code -> name.equals(names.get(code)))
                .findFirst();
    }
}
