import vue from "@vitejs/plugin-vue";

export default {
    plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === "skerry-table" } } })],
    build: { rollupOptions: { input: ["plain.html", "react.html", "vue.html"] } },
};
