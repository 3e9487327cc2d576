// Declares the tag for Vue's templates: `import type {} from "skerry-table/vue"`.
import type { HTMLAttributes, PublicProps } from "vue";
import type { SkerryTable, SkerryTableEvents, SkerryTableProperties } from "../dist/api.js";

type Listeners = {
    [Name in keyof SkerryTableEvents as Name extends `skerry-${infer Rest}` ? `onSkerry${Capitalize<Rest>}` : never]?: (
        event: SkerryTableEvents[Name],
    ) => void;
};

declare module "vue" {
    interface GlobalComponents {
        "skerry-table": new () => SkerryTable & {
            $props: HTMLAttributes & PublicProps & SkerryTableProperties & Listeners;
        };
    }
}
