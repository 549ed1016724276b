package aiprof.model.field;

import java.util.List;

/** Supplies the elements that a list may hold. An implementation needs a public constructor without parameters. */
public interface ListItemTypes {
    List<Field.Builder> declare();
}
