// Declares the tag for React 19's JSX: `import type {} from "skerry-table/react"`.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { SkerryTable, SkerryTableEvents, SkerryTableProperties } from "../dist/api.js";

type Listeners = { [Name in keyof SkerryTableEvents as `on${Name}`]?: (event: SkerryTableEvents[Name]) => void };

declare module "react" {
    namespace JSX {
        interface IntrinsicElements {
            "skerry-table": DetailedHTMLProps<HTMLAttributes<SkerryTable>, SkerryTable> &
                SkerryTableProperties &
                Listeners;
        }
    }
}
