export { Loading as default } from "@/components/shell/dead-ends";
