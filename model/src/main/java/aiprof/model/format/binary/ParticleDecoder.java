package aiprof.model.format.binary;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.ParticleFlag2;
import aiprof.model.profile.particle.ParticleListItemTypes;
import aiprof.model.source.NumberText;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a particle class. The offsets of the variable and emitter lists locate their counts. */
final class ParticleDecoder extends FieldDecoder {
    private static final int ACTION_COUNT_AT = 26;
    private static final int NAME_BYTES = 16;
    private static final int VARIABLE_BYTES = 52;
    private static final int VARIABLE_VALUE_AT = 24;
    private static final int ACTION_BYTES = 424;
    private static final int ACTION_VARIABLES_AT = 8;
    private static final int ACTION_VARIABLE_BYTES = 24;
    private static final int ACTION_VALUES_AT = 200;
    private static final int EMITTER_VALUES_AT = 108;
    private static final float CERTAIN = 65_535f;
    private static final int LINK_TO_FIRST_EMITTER = 2;

    private static final Map<Integer, String> VARIABLE_KINDS = Map.of(2, "Float", 8, "Color", 4096, "PingPongState");
    private static final Map<Integer, String> LINKS = Map.of(0, "", 1, "this", 10, "link");
    private static final Map<String, Integer> FIRST_SLOTS =
            Map.of("Rate", 0, "Position", 2, "Direction", 5, "Speed", 8);
    private static final List<String> DETAIL_LEVELS = List.of("Never", "Medium", "2", "Low");

    private final ByteBlock data;
    private final List<ByteBlock> variables;
    private final List<ByteBlock> actions;
    private final ByteBlock emitters;

    private ParticleDecoder(DecodingContext decoding, ByteBlock data) {
        super(decoding);
        this.data = data;
        Field table = ProfileKind.PAR3.table();
        variables = data.rows(
                table.bytes(),
                data.uint16(Objects.requireNonNull(table.child("Variables")).offset()),
                VARIABLE_BYTES);
        ByteBlock rest = data.from(table.bytes() + (long) variables.size() * VARIABLE_BYTES);
        actions = rest.rows(0, data.uint16(ACTION_COUNT_AT), ACTION_BYTES);
        emitters = rest.from((long) actions.size() * ACTION_BYTES);
    }

    static SourceElement particle(DecodingContext decoding, ByteBlock data, String name) {
        Field table = ProfileKind.PAR3.table();
        return decoding.element(
                table.tag(),
                List.of(decoding.attribute("Name", name)),
                "",
                new ParticleDecoder(decoding, data).fields(table, data));
    }

    @Override
    @Nullable
    SourceElement decode(Field field, ByteBlock block) {
        if (field.type() == ScalarType.AMOUNT) {
            return ParticleValueDecoder.element(decoding, field.tag(), List.of(), block.from(field.offset()));
        }
        if (field.type() == ScalarType.SWITCH) {
            return decoding.value(field.tag(), ParticleAppearanceDecoder.flag(field.tag(), data));
        }
        return switch (field.tag()) {
            case "Options" -> options(field);
            case "Properties", "Appearance", "Attractor" ->
                decoding.group(field.tag(), ParticleAppearanceDecoder.elements(decoding, field.tag(), data));
            case "DisableDetailLevel" -> decoding.value(field.tag(), detailLevel(block.int32(field.offset())));
            case "Variables" ->
                decoding.group(
                        field.tag(), variables.stream().map(this::variable).toList());
            case "Emitters" -> completeEmitters(field);
            case "Events" -> events(field);
            case "Probability" -> decoding.value(field.tag(), NumberText.exact(block.uint16(field.offset()) / CERTAIN));
            case "LinkTo" -> decoding.value(field.tag(), linkTo(block.int32(field.offset())));
            case "Rate", "Position", "Direction", "Speed" -> mode(field, block);
            default -> super.decode(field, block);
        };
    }

    private SourceElement options(Field field) {
        List<SourceElement> options = fields(field, data);
        options.addAll(ParticleAppearanceDecoder.elements(decoding, field.tag(), data));
        return decoding.group(field.tag(), options);
    }

    private static String detailLevel(int flags) {
        return DETAIL_LEVELS.get(
                (int) ((flags & ParticleFlag2.DisableLevelMask.code()) / ParticleFlag2.DisableLevel0.code()));
    }

    private static String linkTo(int stored) {
        return LINKS.getOrDefault(stored, Integer.toString(stored - LINK_TO_FIRST_EMITTER));
    }

    private SourceElement variable(ByteBlock variable) {
        String kind = VARIABLE_KINDS.get(variable.int32(NAME_BYTES));
        if (kind == null) {
            throw BinaryFormatException.damaged("one of its variables is of a type that does not exist");
        }
        return ParticleValueDecoder.element(
                decoding,
                kind,
                List.of(decoding.attribute("Name", variable.text(0, NAME_BYTES))),
                variable.from(VARIABLE_VALUE_AT));
    }

    /** OniSplit tolerates data that ends before the last emitter does. */
    private SourceElement completeEmitters(Field list) {
        int stride = itemOf(list).bytes();
        return list(list, emitters.rows(0, Math.min(data.uint16(list.offset()), emitters.length() / stride), stride));
    }

    private SourceElement mode(Field list, ByteBlock emitter) {
        Field mode = call(list, list.tag(), emitter.int32(list.offset()));
        int firstSlot = Objects.requireNonNull(FIRST_SLOTS.get(list.tag()));
        ByteBlock values = emitter.from(EMITTER_VALUES_AT + (long) firstSlot * ScalarType.AMOUNT.bytes());
        return decoding.group(list.tag(), List.of(parameters(mode, values, values)));
    }

    private SourceElement events(Field list) {
        List<SourceElement> events = new ArrayList<>();
        Iterator<ByteBlock> ranges = data.rows(list.offset(), list.children().size(), 2 * Short.BYTES)
                .iterator();
        for (Field event : list.children()) {
            ByteBlock range = ranges.next();
            int first = range.uint16(0);
            int end = range.uint16(Short.BYTES);
            if (first < end && end > actions.size()) {
                throw BinaryFormatException.damaged("its event " + event.tag() + " lists more actions than there are");
            }
            if (first < end) {
                events.add(decoding.group(
                        event.tag(),
                        actions.subList(first, end).stream()
                                .map(action -> parameters(
                                        call(event, "Action", action.int32(0)),
                                        action.from(ACTION_VARIABLES_AT),
                                        action.from(ACTION_VALUES_AT)))
                                .toList()));
            }
        }
        return decoding.group(list.tag(), events);
    }

    /** Variables and values each fill their own slots, in the order of the parameters. */
    private SourceElement parameters(Field call, ByteBlock variableSlots, ByteBlock valueSlots) {
        List<SourceElement> parameters = new ArrayList<>();
        int variablesRead = 0;
        for (Field parameter : call.children()) {
            if (parameter.type() == ScalarType.STRING) {
                parameters.add(decoding.value(
                        parameter.tag(), variableSlots.text(variablesRead++ * ACTION_VARIABLE_BYTES, NAME_BYTES)));
            } else {
                long slot = parameters.size() - (long) variablesRead;
                parameters.add(ParticleValueDecoder.element(
                        decoding, parameter.tag(), List.of(), valueSlots.from(slot * ScalarType.AMOUNT.bytes())));
            }
        }
        return decoding.group(call.tag(), parameters);
    }

    private static Field call(Field list, String family, int code) {
        for (Map.Entry<String, Integer> call :
                ParticleListItemTypes.codes(family).entrySet()) {
            if (call.getValue() == code) {
                return Objects.requireNonNull(list.child(call.getKey()));
            }
        }
        throw BinaryFormatException.damaged("its " + list.tag() + " has the type " + code + ", which does not exist");
    }
}
